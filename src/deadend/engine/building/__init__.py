"""A run with a build (section 10), and the perks and hordes of section 9."""
