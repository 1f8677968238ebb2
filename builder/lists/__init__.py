"""One small reader for each form that a word list comes in.

`read` chooses among `hunspell`, `source`, `json_list` and `lines`, and `lines` among `forms`, `tables` and
a word a line. `cells`, `headings` and `columns` tell what is in a table, and `safety` checks what was read.
"""
