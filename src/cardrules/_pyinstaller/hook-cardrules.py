"""Hidden imports of the compiled build: mypyc's shared library, and the modules it imports."""

import re
from pathlib import Path

import cardrules

hiddenimports = []
if cardrules.compiled:
    hiddenimports.append("cardrules__mypyc")
    package_directory = Path(cardrules.__file__).parent
    for library in (*package_directory.rglob("*.so"), *package_directory.rglob("*.pyd")):
        source = library.with_name(f"{library.name.partition('.')[0]}.py").read_text("utf-8")
        imports = re.findall(r"^(?:from|import) ([\w.]+)(?: import ([\w, ]+)$)?", source, re.M)
        for module, names in imports:
            module_directory = package_directory.parent.joinpath(*module.split("."))
            hiddenimports.append(module)
            for name in re.findall(r"\w+", names):
                if (module_directory / f"{name}.py").exists():
                    hiddenimports.append(f"{module}.{name}")
