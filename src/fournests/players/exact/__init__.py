"""Exact chances, where they can be worked out. Callers start at `chances`.

A game of two players with up to two pawns each is solved by value iteration. `numbering` numbers its
positions, `transitions` lists where each throw can lead, and `iteration` improves the values; those three are
in the kernel's style. `solver` runs them, and `solution` keeps and reads the result. `races` needs no file:
`race_values` works each one out when it is met.
"""
