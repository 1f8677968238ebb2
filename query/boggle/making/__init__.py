"""Dice, boards made to order, and the best board."""
