// Runs before the page's own code, and is ES5 so that any browser can read it. It is served as it is written.
(function () {
  /** The oldest browsers that have all of `NEEDS`. The README states them too. */
  var OLDEST = "Chrome 117, Edge 117, Firefox 125, Safari 16.4";

  function has(path) {
    var found = window;
    var names = path.split(".");
    for (var index = 0; found && index < names.length; index++) found = found[names[index]];
    return Boolean(found);
  }

  function hasCss(condition) {
    return has("CSS.supports") && CSS.supports(condition);
  }

  /** The newest features that the pages need. A browser that has these has the others, and all the syntax. */
  var NEEDS = {
    "Intl.Segmenter": has("Intl.Segmenter"),
    "Array.toSorted()": has("Array.prototype.toSorted"),
    "AbortSignal.timeout()": has("AbortSignal.timeout"),
    DecompressionStream: has("DecompressionStream"),
    "CSS :has()": hasCss("selector(:has(a))"),
    "CSS color-mix()": hasCss("(color: color-mix(in srgb, red, blue))"),
    "CSS subgrid": hasCss("(grid-template-columns: subgrid)"),
  };

  function add(parent, tag, words) {
    var element = parent.appendChild(document.createElement(tag));
    if (words) element.appendChild(document.createTextNode(words));
    return element;
  }

  /** Replaces the page with a heading and its lines, in each language. */
  function tell(messages) {
    var root = document.documentElement;
    if (document.body) root.removeChild(document.body);
    var body = add(root, "body");
    body.style.cssText = "margin:0;overflow:auto;background:#0a0c18;color:#f6eedd;font:18px/1.5 sans-serif";
    var notice = add(body, "div");
    notice.setAttribute("role", "alert");
    notice.style.cssText = "max-width:36em;margin:0 auto;padding:0 1em 1em;word-wrap:break-word";
    for (var language in messages) {
      var part = add(notice, "div");
      part.lang = language;
      add(part, "h1", messages[language][0]).style.cssText = "margin:1.2em 0 .4em;color:#ffb04a;font-size:1.4em";
      for (var line = 1; line < messages[language].length; line++) add(part, "p", messages[language][line]);
    }
  }

  var lacking = [];
  for (var need in NEEDS) if (!NEEDS[need]) lacking.push(need);
  if (lacking.length > 0) {
    // The rest of the page is never read, so its code never runs. A browser with no `stop` has no modules either.
    if (window.stop) window.stop();
    var tellLack = function () {
      tell({
        en: [
          "This browser is too old for Anchor",
          "It lacks: " + lacking.join(", ") + ".",
          "Update it, or open this link in one of these or later: " + OLDEST + ".",
        ],
        "zh-Hans": [
          "浏览器版本过旧，无法运行 Anchor",
          "它缺少：" + lacking.join("、") + "。",
          "请升级浏览器，或用以下及更新的版本打开此链接：" + OLDEST.replace(/, /g, "、") + "。",
        ],
      });
    };
    if (window.stop) tellLack();
    else window.onload = tellLack;
    return;
  }

  // Whatever else keeps the code from starting, such as a file that did not arrive, must not leave a blank page either.
  var fault = "";
  addEventListener("error", function (event) {
    fault = fault || event.message;
  });
  function tellFailure() {
    tell({
      en: ["Anchor could not start", "Check the connection and reload the page, or try another browser.", fault],
      "zh-Hans": ["Anchor 未能启动", "请检查网络后刷新页面，或换一个浏览器。"],
    });
  }
  addEventListener("anchor-failed", tellFailure);
  addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-started")) tellFailure();
  });
})();
