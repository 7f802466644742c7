"""YAML in which every value is text until a schema says otherwise."""

from typing import Any

import yaml

from chronolens.errors import UserError


class PlainLoader(yaml.CBaseLoader):
    """Keeps `no` (Norwegian) and `on` as words, and refuses a key that would hide another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.MarkedYAMLError(
                    problem=f"`{key.value}` is given twice", problem_mark=key.start_mark
                )
        return mapping


def parse_yaml(text: str | bytes, name: object) -> Any:
    """`name` says in errors where the text came from."""
    try:
        return yaml.load(text, PlainLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{name}{line}: not valid YAML: {error.problem}.") from None
    except yaml.YAMLError as error:
        raise UserError(f"{name}: not valid YAML in UTF-8: {str(error).splitlines()[0]}.") from None
