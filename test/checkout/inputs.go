package checkout

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// notInputs are the folders at the root that hold no source of the product.
var notInputs = []string{".git", "bin", "dist", "test"}

// DependOn makes go test run the calling package again once the file, or
// anything in the folder, has changed. It has no effect in TestMain.
//
// The test cache knows only of the files that the test process itself has
// touched, and only of those whose path begins with the test module's folder.
// So a child process's inputs are touched here, by a path through that folder.
func DependOn(path string) error {
	root, err := findRoot()
	if err != nil {
		return err
	}
	module := filepath.Join(root, "test")
	relative, err := filepath.Rel(module, path)
	if err != nil {
		return err
	}
	// filepath.Join would clean the module's folder out of the path.
	through := module + string(filepath.Separator) + relative
	info, err := os.Stat(through)
	if err != nil || !info.IsDir() {
		return err
	}
	// For each folder that was read, the cache notes the size and time of all its entries.
	return fs.WalkDir(os.DirFS(through), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && path == root && entry.IsDir() && slices.Contains(notInputs, name) {
			return fs.SkipDir
		}
		return err
	})
}
