"""A seeded fault simulator: the real core among failing disks and platforms, watched by a model.

    process   one life of the bot, on an event loop in virtual time
    disk      real SQLite without its threads, and its faults
    chats     two platforms, and their faults
    crowd     the people
    world     puts them together, and kills and restarts the bot

    rulebook  hands and payments, written from the rules and not from the product
    books     follows every commit: chips, holds and rounds
    claims    ties what was asked and answered to what was stored
    secrecy   reads every message for cards and seeds
"""
