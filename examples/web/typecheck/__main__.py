"""``python -m examples.web.typecheck`` type-checks the page's JavaScript. It requires npm."""

import sys

from examples.web.typecheck import ToolError, check_page_types

if __name__ == "__main__":
    try:
        check_page_types()
    except ToolError as error:
        sys.exit(str(error))
    print("The page has no type errors.")
