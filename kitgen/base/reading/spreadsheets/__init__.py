"""Read a workbook so that each cell has the text that the spreadsheet shows.

`workbooks` calls the stages in order:

1. `xlsx`, `xls` or `ods` reads each sheet into a `grids.Grid`.
   - Text: `cell_formats` and `number_formats` apply a cell's format. `runs` and `ods_styles` find its emphasis.
   - Pictures: `xlsx_pictures` finds them, and `axes` finds the cell under each.
2. `picture_files` copies the pictures into the cache.
3. `visible_rows` turns the chosen sheet into rows, without what is hidden or struck out.
"""
