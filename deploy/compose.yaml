# From the project's root, with the tokens in .env: docker compose -f deploy/compose.yaml up -d --build
name: niuniu

services:
  bot:
    container_name: niuniu
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # For the browser table, set NIUNIU_WEB_URL in .env and uncomment this line, for a proxy on this machine.
    # ports: ["127.0.0.1:8018:8018"]
    environment:
      NIUNIU_WEB_LISTEN: 0.0.0.0:8018
      NIUNIU_DATABASE: /data/niuniu.db
      # For house rules, uncomment this line and the one that mounts the file.
      # NIUNIU_RULES: /rules.toml
    volumes:
      - data:/data
      - backups:/backups
      # - ../rules.toml:/rules.toml:ro
    # Only this policy brings the bot back after a reboot, but it knows no limit and no exit code. So after a
    # refused token or bad settings the bot does not exit: it waits, and the health check shows it as unhealthy.
    restart: unless-stopped
    command: [run, --wait-on-fault]
    stop_grace_period: 20s
    read_only: true
    # SQLite sorts there during an audit.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 16384
    logging:
      driver: local

volumes:
  data:
  backups:
