# From the project's root, with the tokens in .env: docker compose -f deploy/compose.yaml up -d --build
name: niuniu

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      NIUNIU_DATABASE: /data/niuniu.db
      # For house rules, uncomment this line and the one that mounts the file.
      # NIUNIU_RULES: /rules.toml
    volumes:
      - data:/data
      # - ../rules.toml:/rules.toml:ro
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    # SQLite sorts there during an audit.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 8192
    logging:
      driver: local

volumes:
  data:
