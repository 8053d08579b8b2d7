"""The metadata of every rule, and the reference page that lists it."""
