"""The two Waitress servers: the host's on loopback, and the phones' on the network."""
