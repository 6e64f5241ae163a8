import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Service, type Recipe } from "./service.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Debian keeps it off an ordinary user's path. */
const NGINX = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";

const deployed = (name: string): string => readFileSync(join(ROOT, "deploy", name), "utf8");

const CERTIFY = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=anchor -addext subjectAltName=IP:127.0.0.1";

/** nginx on the files in deploy/, laid out and filled in as docker-compose.yml has them. Its certificate is `dir/fullchain.pem`. */
export const startNginx = (gamePorts: readonly number[], tlsPort?: number): Promise<Service> =>
  Service.open((dir, port): Recipe => {
    const values: Record<string, string> = {
      LISTEN: `127.0.0.1:${port}${tlsPort ? " ssl" : ""}`,
      GAME1: `127.0.0.1:${gamePorts[0]}`,
      GAME2: `127.0.0.1:${gamePorts[1]}`,
    };
    const site = deployed("anchor.conf.template").replace(
      /\$\{(\w+)\}/g,
      (whole, name: string) => values[name] ?? whole,
    );
    mkdirSync(join(dir, "conf.d"));
    writeFileSync(join(dir, "conf.d/default.conf"), site);
    writeFileSync(join(dir, "nginx.conf"), deployed("nginx.conf").replaceAll("/tmp/", `${dir}/`));
    if (tlsPort) {
      cpSync(join(ROOT, "deploy/tls/tls.conf"), join(dir, "tls-on/tls.conf"));
      for (const file of ["fullchain.pem", "privkey.pem"]) symlinkSync(join(dir, file), join(dir, "tls-on", file));
    }
    return {
      prepare: tlsPort
        ? ["openssl", ...CERTIFY.split(" "), "-out", "fullchain.pem", "-keyout", "privkey.pem"]
        : undefined,
      command: [NGINX, "-e", "stderr", "-c", join(dir, "nginx.conf"), "-g", "daemon off;"],
      async probe() {
        const socket = connect(port, "127.0.0.1");
        await once(socket, "connect").finally(() => socket.destroy());
      },
    };
  }, tlsPort);
