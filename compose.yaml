services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    # The image's health check needs this, whatever .env says.
    environment:
      HEALTH_PORT: "8080"
    volumes:
      - bot-data:/app/data
      - data:/app/folder-data
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  # Its name does not depend on the folder, so a release that is unpacked beside the old one finds the same data.
  bot-data:
    name: ${DATA_VOLUME:-keypad-bot_data}
  # Where releases up to 0.2.0 kept the data. docker-entrypoint.sh copies it over, once.
  data:
