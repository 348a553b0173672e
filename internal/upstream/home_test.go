package upstream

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
)

// key matches a literal in one of upstream's domains. One that holds a space is help text or a message.
var key = regexp.MustCompile(`^\S*(` + strings.Join([]string{
	`hypershift\.openshift\.io`, `cluster\.x-k8s\.io`, `open-cluster-management\.io`,
	`agent-install\.openshift\.io`, `api\.openshift\.com`, `openshift\.io/destroy-cluster`,
}, "|") + `)\S*$`)

// exempt lists what may still spell a key, below internal. A tag on a cloud resource belongs to that cloud's driver.
var exempt = []string{"upstream", "cloud/aws/names.go", "cloud/azure/resource.go"}

func TestOnlyThisPackageSpellsUpstreamsKeys(t *testing.T) {
	files := token.NewFileSet()
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// A package such as rendertest holds tests' samples.
		skipped := slices.Contains(exempt, strings.TrimPrefix(filepath.ToSlash(path), "../")) || strings.HasSuffix(path, "test")
		if skipped && entry.IsDir() {
			return fs.SkipDir
		}
		if skipped || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && key.MatchString(literal.Value) {
				t.Errorf("%s: %s belongs in package upstream", files.Position(literal.Pos()), literal.Value)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
