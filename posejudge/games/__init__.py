"""Rules engines: plain state and pure, seeded moves. They know nothing of cameras or HTTP."""
