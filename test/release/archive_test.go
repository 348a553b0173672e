package release_test

import (
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/cli"
	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
)

// manifest is the part of a krew manifest that an install depends on.
type manifest struct {
	Metadata struct{ Name string }
	Spec     struct {
		Version   string
		Platforms []struct {
			URI, SHA256, Bin string
			Selector         struct{ MatchLabels struct{ OS, Arch string } }
		}
	}
}

func TestArchive(t *testing.T) {
	dist, unpacked, bin := t.TempDir(), t.TempDir(), t.TempDir()
	run(t, root(t), []string{"TEARDOWN_DIST=" + dist}, "hack/snapshot", runtime.GOOS+"_"+runtime.GOARCH)

	var plugin manifest
	fixture.Must(t, yaml.Unmarshal(read(t, dist, "krew", "teardown.yaml"), &plugin))
	if plugin.Metadata.Name != "teardown" || len(plugin.Spec.Platforms) != 1 {
		t.Fatalf("want the plugin teardown, for one platform: %+v", plugin)
	}
	platform := plugin.Spec.Platforms[0]
	archive := path.Base(platform.URI)
	sum := fmt.Sprintf("%x", sha256.Sum256(read(t, dist, archive)))
	if host := platform.Selector.MatchLabels; platform.SHA256 != sum || host.OS != runtime.GOOS || host.Arch != runtime.GOARCH {
		t.Errorf("the manifest has %+v; want this host and the sum %s", platform, sum)
	}
	if got, want := string(read(t, dist, "checksums.txt")), sum+"  "+archive+"\n"; got != want {
		t.Errorf("checksums.txt is %q, want %q", got, want)
	}

	// As krew installs it: unpacked whole, and linked into PATH under the plugin's name.
	run(t, unpacked, nil, "tar", "-xzf", filepath.Join(dist, archive))
	binary := filepath.Join(unpacked, platform.Bin)
	kubectl, err := checkout.Tool(t.Context(), "kubectl")
	fixture.Must(t, err)
	for name, program := range map[string]string{
		"kubectl-" + plugin.Metadata.Name: binary, "kubectl": kubectl,
		"kubectl_complete-teardown": filepath.Join(unpacked, "kubectl_complete-teardown"),
	} {
		fixture.Must(t, os.Symlink(program, filepath.Join(bin, name)))
	}
	user := userWithPath(t, bin)

	if !strings.Contains(string(read(t, unpacked, "LICENSE")), "License") {
		t.Error("the archive's LICENSE is not a licence")
	}
	info, err := buildinfo.ReadFile(binary)
	fixture.Must(t, err)
	for _, want := range []debug.BuildSetting{{Key: "CGO_ENABLED", Value: "0"}, {Key: "-trimpath", Value: "true"}} {
		if !slices.Contains(info.Settings, want) {
			t.Errorf("built without %s=%s", want.Key, want.Value)
		}
	}
	var build cli.Build
	user.Run("kubectl", "teardown", "version", "-o", "json").Expect(0).JSON(&build)
	if build.Version != plugin.Spec.Version || build.Date == "" || run(t, root(t), nil, "git", "cat-file", "-t", build.Commit) != "commit" {
		t.Errorf("version reports %+v; want %s, a commit and its date", build, plugin.Spec.Version)
	}
	user.Run("kubectl", "__complete", "teardown", "expl").Expect(0, "explain")
	user.Run("kubectl", "teardown", "explain", "hc/larch", "-f", filepath.Join(unpacked, "examples", "larch")).Expect(0, "is stuck")

	doTheMainJob(t, user, "kubectl", "teardown")
}

func read(t *testing.T, elements ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(elements...))
	fixture.Must(t, err)
	return content
}
