# docker-compose.yml gives nginx the entry that TLS names, because Compose cannot compare a value by itself.
services:
  TLS-0: &plain
    environment: { LISTEN: "8080" }
  TLS-false: *plain
  TLS-off: *plain
  TLS-no: *plain

  TLS-1: &secure
    environment: { LISTEN: 8080 ssl }
    volumes: ["./tls:/etc/nginx/tls-on:ro"]
  TLS-true: *secure
  TLS-on: *secure
  TLS-yes: *secure
