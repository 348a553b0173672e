package docs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
)

var (
	namedTest    = regexp.MustCompile(`\bTest[A-Z]\w+`)
	declaredTest = regexp.MustCompile(`(?m)^func (Test\w+)\(`)
)

func TestNamedTestsExist(t *testing.T) {
	declared := declaredTests(t)
	for _, p := range pages(t) {
		for _, name := range namedTest.FindAllString(strings.Join(p.lines, "\n"), -1) {
			if !declared[name] {
				t.Errorf("%s names %s, which does not exist", p.name, name)
			}
		}
	}
}

func declaredTests(t *testing.T) map[string]bool {
	t.Helper()
	declared := map[string]bool{}
	for _, folder := range []string{"internal", "test"} {
		dir, err := checkout.Path(folder)
		fixture.Must(t, err)
		fixture.Must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			for _, match := range declaredTest.FindAllSubmatch(source, -1) {
				declared[string(match[1])] = true
			}
			return err
		}))
	}
	return declared
}
