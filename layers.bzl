"""Which folders may import which. Bazel's visibility enforces it, through //third_party/go:rules.bzl."""

# A package belongs to the layer that has the nearest folder above it. A layer may import itself,
# the layers that it lists, and whatever those may import. A layer lists only earlier ones.
_LAYERS = {
    "core": struct(folders = ["ir"], imports = []),
    "framework": struct(folders = ["ir/asm", "ir/convert", "ir/pass", "ir/rewrite"], imports = ["core"]),
    "internal": struct(folders = ["internal"], imports = ["framework"]),
    "dialects": struct(folders = ["dialects"], imports = ["framework"]),
    "utils": struct(folders = ["utils"], imports = ["dialects"]),
    "single_passes": struct(folders = ["conversions", "transforms"], imports = ["utils"]),
    "passes": struct(folders = ["passes"], imports = ["single_passes"]),
    "targets": struct(folders = ["targets"], imports = ["dialects"]),
    "interp": struct(folders = ["interp"], imports = ["dialects", "internal"]),
    "tools": struct(folders = ["tools"], imports = ["interp", "passes", "targets"]),
    "clients": struct(folders = ["bench", "docs", "examples", "rules", "test", "third_party"], imports = ["tools"]),
}

_LAYER_OF_FOLDER = {folder: name for name, layer in _LAYERS.items() for folder in layer.folders}

def _is_within(package, folder):
    return (package + "/").startswith(folder + "/")

def layer_visibility(package):
    """Returns the visibility of a library in the given package.

    Args:
      package: A path from the root of the repository.

    Returns:
      A value for the `visibility` attribute.
    """
    folders = [folder for folder in _LAYER_OF_FOLDER if _is_within(package, folder)]
    if not folders:
        fail("//%s is in no layer; add its folder to //:layers.bzl" % package)
    return ["//:may_import_" + _LAYER_OF_FOLDER[max(folders, key = len)]]

# buildifier: disable=unnamed-macro
def layer_groups():
    """Declares for each layer the group `may_import_LAYER` of the packages that may import it."""
    for name, layer in _LAYERS.items():
        nested = [
            inner
            for inner in _LAYER_OF_FOLDER
            for outer in layer.folders
            if inner != outer and _is_within(inner, outer)
        ]
        native.package_group(
            name = "may_import_" + name,
            packages = ["//%s/..." % f for f in layer.folders] + ["-//%s/..." % f for f in nested],
            includes = [":may_import_" + user for user in _LAYERS if name in _LAYERS[user].imports],
        )
