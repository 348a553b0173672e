package guard

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/parser"
	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/catalog"
)

var (
	// sharedMethods mean the same in the catalog's CEL and in that of Kubernetes 1.30.
	sharedMethods = []string{
		"contains", "endsWith", "indexOf", "join", "lastIndexOf", "lowerAscii", "matches",
		"replace", "size", "split", "startsWith", "substring", "trim", "upperAscii",
	}
	// plainPath matches a GJSON path that is only field names.
	plainPath = regexp.MustCompile(`^[A-Za-z_][\w-]*(\.[A-Za-z_][\w-]*)*$`)
)

// translator turns the catalog's CEL, which reads objects through methods, into the API server's.
// It knows the subset that docs/guard.md lists.
type translator struct {
	// objects holds what a policy calls each of the catalog's variables that it can see.
	objects map[string]string
	// items holds the current item of each map() that is being spelled out.
	items map[string]string
	// err is the first thing that had no translation. The results are then of no use.
	err error
}

func (t *translator) fail(format string, args ...any) string {
	t.err = cmp.Or(t.err, fmt.Errorf(format, args...))
	return ""
}

// expression translates an expression. One that is not set gives unset.
func (t *translator) expression(e *catalog.Expr, unset string) string {
	if e == nil {
		return unset
	}
	// A parser without macros leaves map() as the call that was written.
	p, err := parser.NewParser()
	if err != nil {
		return t.fail("%w", err)
	}
	parsed, issues := p.Parse(common.NewTextSource(e.Source()))
	if len(issues.GetErrors()) > 0 {
		return t.fail("%s", issues.GetErrors()[0].Message)
	}
	return t.node(parsed.Expr())
}

func (t *translator) node(e ast.Expr) string {
	if text, ok := t.constant(e); ok {
		return quote(text)
	}
	switch e.Kind() {
	case ast.LiteralKind:
		if kind := e.AsLiteral().Type(); kind == types.BoolType || kind == types.IntType {
			return fmt.Sprint(e.AsLiteral().Value())
		}
	case ast.ListKind:
		return "[" + strings.Join(t.nodes(e.AsList().Elements()), ", ") + "]"
	case ast.SelectKind:
		return t.conditionField(e.AsSelect())
	case ast.CallKind:
		if call := e.AsCall(); call.IsMemberFunction() {
			return t.method(call)
		}
		return t.operator(e.AsCall())
	case ast.IdentKind:
		return t.fail("its link reads %s, which a policy cannot see", e.AsIdent())
	}
	return t.fail("its link has a value that is no string, integer, bool or list")
}

func (t *translator) nodes(all []ast.Expr) []string {
	return lo.Map(all, func(e ast.Expr, _ int) string { return t.node(e) })
}

// constant works out a string that reads no object.
func (t *translator) constant(e ast.Expr) (string, bool) {
	switch {
	case e.Kind() == ast.LiteralKind:
		text, ok := e.AsLiteral().(types.String)
		return string(text), ok
	case e.Kind() == ast.IdentKind:
		text, ok := t.items[e.AsIdent()]
		return text, ok
	case e.Kind() == ast.CallKind && e.AsCall().FunctionName() == operators.Add:
		left, leftOK := t.constant(e.AsCall().Args()[0])
		right, rightOK := t.constant(e.AsCall().Args()[1])
		return left + right, leftOK && rightOK
	}
	return "", false
}

func (t *translator) operator(call ast.CallExpr) string {
	name, args := call.FunctionName(), t.nodes(call.Args())
	if symbol, ok := operators.FindReverseBinaryOperator(name); ok && name != operators.Index {
		return "(" + args[0] + " " + symbol + " " + args[1] + ")"
	}
	switch name {
	case operators.LogicalNot:
		return "(!" + args[0] + ")"
	case operators.Conditional:
		return "(" + args[0] + " ? " + args[1] + " : " + args[2] + ")"
	case operators.Index:
		return args[0] + "[" + args[1] + "]"
	}
	return t.fail("its link calls %s(), which has no translation", name)
}

func (t *translator) method(call ast.CallExpr) string {
	name := call.FunctionName()
	if object, ok := t.objects[call.Target().AsIdent()]; ok {
		return t.read(object, call)
	}
	if name == "map" && len(call.Args()) == 2 {
		return t.spellOut(call)
	}
	target := t.node(call.Target())
	switch {
	case name == "or":
		return firstSet(target, t.node(call.Args()[0]))
	case slices.Contains(sharedMethods, name):
		return target + "." + name + "(" + strings.Join(t.nodes(call.Args()), ", ") + ")"
	}
	return t.fail("its link calls %s(), which has no translation", name)
}

// read translates a method of an object. As in the catalog, what is missing reads as empty.
func (t *translator) read(object string, call ast.CallExpr) string {
	switch call.FunctionName() {
	case "name":
		return textOf(object + ".metadata.?name")
	case "ns":
		return textOf(object + ".metadata.?namespace")
	case "deleting":
		return "has(" + object + ".metadata.deletionTimestamp)"
	case "label":
		return textOf(label(object, t.node(call.Args()[0])))
	case "annotation":
		return textOf(annotation(object, t.node(call.Args()[0])))
	case "text":
		return textOf(t.fieldAt(object, call.Args()[0]))
	case "isSet":
		return "(" + t.fieldAt(object, call.Args()[0]) + ".orValue(null) != null)"
	}
	return t.fail("its link calls %s(), which has no translation", call.FunctionName())
}

func (t *translator) fieldAt(object string, path ast.Expr) string {
	text, ok := t.constant(path)
	if !ok {
		return t.fail("its link computes a path from an object")
	}
	return t.field(object, text)
}

// field gives the optional value at a path.
func (t *translator) field(object, path string) string {
	if !plainPath.MatchString(path) {
		return t.fail("its link has the path %s, which is more than field names", path)
	}
	for key := range strings.SplitSeq(path, ".") {
		if strings.Contains(key, "-") || slices.Contains([]string{"in", "true", "false", "null"}, key) {
			object += "[?" + quote(key) + "]"
		} else {
			object += ".?" + key
		}
	}
	return object
}

// conditionField translates the one field selection that the subset has, as in object.condition('Ready').reason.
func (t *translator) conditionField(selection ast.SelectExpr) string {
	call := selection.Operand().AsCall()
	object, ok := t.objects[call.Target().AsIdent()]
	if !ok || call.FunctionName() != "condition" {
		t.node(selection.Operand())
		return t.fail("its link selects %s from something that is no condition", selection.FieldName())
	}
	ofType := object + ".?status.?conditions.orValue([]).filter(c, c.?type.orValue('') == " + t.node(call.Args()[0]) + ")"
	return textOf(ofType + "[?0].?" + selection.FieldName())
}

// spellOut translates map() over constant strings item by item, because an item may be part of a path.
func (t *translator) spellOut(call ast.CallExpr) string {
	if call.Target().Kind() != ast.ListKind {
		return t.fail("its link calls map() on something that is no list of constants")
	}
	outer := t.items
	defer func() { t.items = outer }()
	var results []string
	for _, element := range call.Target().AsList().Elements() {
		t.items = outer
		item, ok := t.constant(element)
		if !ok {
			return t.fail("its link calls map() on something that is no list of constants")
		}
		t.items = lo.Assign(outer, map[string]string{call.Args()[0].AsIdent(): item})
		results = append(results, t.node(call.Args()[1]))
	}
	return "[" + strings.Join(results, ", ") + "]"
}
