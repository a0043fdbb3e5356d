"""Labels, the host's rulings that become labels, and how well the judge agrees with them."""
