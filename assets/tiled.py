"""Writes the XML of Tiled's maps and tilesets."""

from pathlib import Path
from xml.etree import ElementTree


def add(parent: ElementTree.Element | None, tag: str, **attributes: object) -> ElementTree.Element:
    """With no parent, it is a root."""
    element = ElementTree.Element(tag, {name: str(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def write(root: ElementTree.Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    ElementTree.ElementTree(root).write(path, "UTF-8", xml_declaration=True)
