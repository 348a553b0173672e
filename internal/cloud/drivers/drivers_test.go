package drivers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/cloud"
)

// example matches a command line in the help, which has to use some cloud's flags.
var example = regexp.MustCompile(`teardown [a-z]+ .*`)

func TestOnlyADriverNamesItsCloud(t *testing.T) {
	own := []string{"../../cloud/drivers", "../../render/rendertest", "../../waitgraph/graphtest"}
	var spellings []string
	for _, name := range cloud.Names() {
		own = append(own, "../../cloud/"+strings.ToLower(name))
		spellings = append(spellings, name, `\b`+strings.ToLower(name))
	}
	if len(spellings) == 0 {
		t.Fatal("no cloud is registered")
	}
	named := regexp.MustCompile(strings.Join(spellings, "|"))
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains(own, filepath.ToSlash(path)) {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(node ast.Node) bool {
			text := ""
			switch node := node.(type) {
			case *ast.Ident:
				text = node.Name
			case *ast.BasicLit:
				text = example.ReplaceAllString(node.Value, "")
			}
			if word := named.FindString(text); word != "" {
				t.Errorf("%s names %s; ask its cloud.Driver instead", files.Position(node.Pos()), word)
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
