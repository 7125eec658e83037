"""Tournaments: any number of entrants, seated evenly, and rated.

`schedule` says who meets whom, `games` plays a part of that, `checkpoint` keeps the parts that are done, and
`results` rates them. `running` joins the four.
"""
