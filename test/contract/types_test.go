package contract_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/cli"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
)

func TestJSONFields(t *testing.T) {
	var facts []string
	for _, value := range []any{
		v1alpha1.Diagnosis{}, v1alpha1.Summary{}, v1alpha1.Plan{}, v1alpha1.LeakList{}, v1alpha1.Event{},
		v1alpha1.TeardownRecord{}, v1alpha1.TeardownPolicy{}, cli.NodeList{}, cli.RuleList{}, cli.Build{},
	} {
		root := reflect.TypeOf(value)
		facts = append(facts, jsonFacts(root.Name(), root)...)
	}
	keep(t, "json", facts)
}

// jsonFacts gives the path and type of every value, so it does not mind how the Go types are arranged.
func jsonFacts(path string, of reflect.Type) (facts []string) {
	switch kind := of.Kind(); {
	case kind == reflect.Pointer:
		return jsonFacts(path, of.Elem())
	case kind == reflect.Slice:
		return jsonFacts(path+"[]", of.Elem())
	case kind == reflect.Map:
		return jsonFacts(path+"{}", of.Elem())
	case kind != reflect.Struct:
		return []string{path + " " + kind.String()}
	case of.Name() == "ObjectMeta", reflect.PointerTo(of).Implements(reflect.TypeFor[json.Marshaler]()):
		return []string{path + " " + of.Name()}
	}
	for field := range of.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case !field.IsExported() || name == "-":
		case field.Anonymous && name == "":
			facts = append(facts, jsonFacts(path, field.Type)...)
		default:
			if name == "" {
				name = field.Name
			}
			facts = append(facts, jsonFacts(path+"."+name, field.Type)...)
			// A script's .blockers[] fails on a list that is left out.
			if field.Type.Kind() != reflect.String && !strings.Contains(options, "omit") {
				facts = append(facts, path+"."+name+" is never left out")
			}
		}
	}
	return facts
}

// The constants' values are the enums of the JSON formats.
func TestExportedNamesAndEnums(t *testing.T) {
	facts := declarations(t, "api/v1alpha1")
	for _, fact := range declarations(t, "internal/guest") {
		if _, value, ok := strings.Cut(fact, " NodeVerdict = "); ok {
			facts = append(facts, "NodeList verdict "+value)
		}
	}
	keep(t, "api", facts)
}

func declarations(t *testing.T, folder string) (facts []string) {
	t.Helper()
	dir, err := checkout.Path(folder)
	fixture.Must(t, err)
	entries, err := os.ReadDir(dir)
	fixture.Must(t, err)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".go" || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, entry.Name()), nil, parser.SkipObjectResolution)
		fixture.Must(t, err)
		ast.FileExports(file)
		for _, declaration := range file.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				facts = append(facts, fmt.Sprintf("func (%s) %s(%s) (%s)", typesOf(d.Recv), d.Name, typesOf(d.Type.Params), typesOf(d.Type.Results)))
			case *ast.GenDecl:
				for _, spec := range d.Specs {
					facts = append(facts, specFacts(d.Tok, spec)...)
				}
			}
		}
	}
	return facts
}

func specFacts(keyword token.Token, spec ast.Spec) (facts []string) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for i, name := range spec.Names {
			fact := fmt.Sprint(keyword, " ", name)
			if spec.Type != nil {
				fact += " " + types.ExprString(spec.Type)
			}
			if keyword == token.CONST && i < len(spec.Values) {
				fact += " = " + types.ExprString(spec.Values[i])
			}
			facts = append(facts, fact)
		}
	case *ast.TypeSpec:
		structure, ok := spec.Type.(*ast.StructType)
		if !ok {
			return []string{fmt.Sprintf("type %s %s", spec.Name, types.ExprString(spec.Type))}
		}
		for _, field := range structure.Fields.List {
			if len(field.Names) == 0 {
				facts = append(facts, fmt.Sprintf("type %s embeds %s", spec.Name, types.ExprString(field.Type)))
			}
			for _, name := range field.Names {
				facts = append(facts, fmt.Sprintf("type %s field %s %s", spec.Name, name, types.ExprString(field.Type)))
			}
		}
	}
	return facts
}

func typesOf(fields *ast.FieldList) string {
	if fields == nil {
		return ""
	}
	var all []string
	for _, field := range fields.List {
		for range max(len(field.Names), 1) {
			all = append(all, types.ExprString(field.Type))
		}
	}
	return strings.Join(all, ", ")
}
