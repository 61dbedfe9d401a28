"""Seeded evenings through the real adapters, the loopback fakes and the painter, on a simulated clock.

    evening   seats players at a few tables, lets the faults loose, and checks what is left
    faults    what goes wrong on each platform, and with the process
    fairness  checks each time-out against what its player was shown and what they pressed
    pages     at a mixed table, what befalls each browser, and what its frames may hold
    inline    runs the bot's threads on the loop, so that a seed replays

The players are `tests.players`. The books and the secrecy check are those of the crash simulator.
"""
