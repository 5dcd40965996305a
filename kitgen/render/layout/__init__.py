"""HTML becomes a fitted, checked PDF page. No other package knows WeasyPrint."""
