"""The paper that is sold where the computer is."""

import ctypes
import locale
import os
import re
import sys

# Those that Unicode's CLDR lists for US Letter. Every other uses A4.
LETTER_REGIONS = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


def paper_of_region() -> str:
    """The name of the usual paper in the region that the computer is set to."""
    return "letter" if set(re.split("[_.@]", _locale_name())) & set(LETTER_REGIONS) else "a4"


def _locale_name() -> str:
    """The locale's name, such as `en_US.UTF-8`. `locale.getdefaultlocale` would take `C.UTF-8` for the US."""
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    return os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or os.environ.get("LANG", "")
