"""Workbooks, each cell as the spreadsheet shows it."""
