// Any Node must be able to parse this file and those that require it first, so they keep to ES5.
var version = process.versions.node.split(".").map(Number);
var isSupported = version[0] > 22 || (version[0] === 22 && version[1] >= 13) || (version[0] === 20 && version[1] >= 19);

if (!isSupported) {
  console.error("error: Anchor needs Node 22.13 or later, or 20.19, but this is Node " + process.versions.node);
  process.exit(2);
}
