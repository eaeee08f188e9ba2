"""A module's source without what only the type checker or a reader needs.

The browser compiles every line that it is sent, and `typing` alone would take it most of a second.
"""

import ast
import re
from collections.abc import Iterable, Iterator

# Names that `runtime/lean.py` supplies, so that their large standard modules are not imported.
_LEAN = {
    ("typing", "NamedTuple"),
    ("functools", "cached_property"),
    ("functools", "lru_cache"),
    ("operator", "mul"),
    ("operator", "lshift"),
}
_TYPE_NAME = re.compile(r"_?[A-Z]\w*[a-z]\w*")


def _names(nodes: Iterable[ast.AST | None]) -> set[str]:
    return {each.id for node in nodes if node for each in ast.walk(node) if isinstance(each, ast.Name)}


def _alias(statement: ast.stmt) -> str | None:
    """The name that a statement gives to a type, as `Hit = tuple[int, int]` or `Foe = Hero | None` does."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("TypeVar"))):
            return name
        case ast.Assign([ast.Name(name)], ast.Subscript() | ast.BinOp(op=ast.BitOr())):
            return name if _TYPE_NAME.fullmatch(name) else None
    return None


def _constructor(body: list[ast.stmt]) -> list[ast.stmt]:
    """What a NamedTuple would have made of its annotations. Brython runs this ten times as fast as a loop."""
    fields = {ast.unparse(each.target): each.value for each in body if isinstance(each, ast.AnnAssign)}
    parameters = ", ".join(f"{name}={name}" if default else name for name, default in fields.items())
    lines = [
        f"_fields = __match_args__ = {tuple(fields)}",
        f"def __new__(_cls, {parameters}):",
        f"    _made = tuple.__new__(_cls, [{', '.join(fields)}])",
        *(f"    _made.{name} = {name}" for name in fields),
        "    return _made",
    ]
    return ast.parse("\n".join(lines)).body


def _without_types(body: list[ast.stmt], removed: list[ast.AST | None]) -> Iterator[ast.stmt]:
    """These statements without their annotations, which are added to `removed`, and without docstrings."""
    for statement in body:
        kept: list[ast.stmt] = []
        match statement:
            case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__"):
                continue
            case ast.If(ast.Name("TYPE_CHECKING")):
                removed += [statement.test, *statement.body]
                yield from _without_types(statement.orelse, removed)
                continue
            case ast.AnnAssign(target, annotation, value):
                removed.append(annotation)
                if value:
                    yield ast.copy_location(ast.Assign([target], value), statement)
                continue
            case ast.FunctionDef(args=args):
                for each in filter(
                    None, [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
                ):
                    removed.append(each.annotation)
                    each.annotation = None
                removed.append(statement.returns)
                statement.returns = None
                # A decorator such as `@procedure(…)` shows the docstring to players.
                if any(isinstance(each, ast.Call) for each in statement.decorator_list):
                    kept = statement.body[:1] if ast.get_docstring(statement) else []
            case ast.ClassDef(bases=[ast.Name("NamedTuple")]):
                statement.body += _constructor(statement.body)
        for part in [statement, *getattr(statement, "handlers", []), *getattr(statement, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                if block := getattr(part, field, None):
                    setattr(part, field, [*kept, *_without_types(block, removed)] or [ast.Pass()])
        yield statement


def _without_imports(statement: ast.stmt, unneeded: set[str]) -> Iterator[ast.stmt]:
    if not isinstance(statement, ast.Import | ast.ImportFrom):
        yield statement
        return
    names = [each for each in statement.names if (each.asname or each.name.split(".")[0]) not in unneeded]
    if isinstance(statement, ast.ImportFrom):
        if lean := [each for each in names if (statement.module, each.name) in _LEAN]:
            yield ast.ImportFrom("lean", lean, 0)
        names = [each for each in names if each not in lean]
    if names:
        statement.names = names
        yield statement


def stripped(source: str) -> str:
    """An alias is kept only if its own module runs it. An import goes if only types mentioned it."""
    removed: list[ast.AST | None] = []
    body = list(_without_types(ast.parse(source).body, removed))
    used = _names(each for each in body if not _alias(each))
    # Last first, since an alias that is kept needs those that it is made of.
    for statement in reversed(body[:]):
        match statement:
            case ast.Assign([ast.Name("__all__")], exported):
                used.update(ast.literal_eval(exported))
            case _ if _alias(statement) in used:
                used |= _names([statement])
            case _ if _alias(statement):
                removed.append(statement)
                body.remove(statement)
    unneeded = _names(removed) - used
    return ast.unparse(ast.Module([kept for each in body for kept in _without_imports(each, unneeded)], []))
