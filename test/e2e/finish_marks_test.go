package e2e_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

var atOnce = []string{"--yes", "--force", "--grace-period=0", "--settle=0"}

func TestSelectorsPassOverMarkedClusters(t *testing.T) {
	t.Parallel()
	namespace := env.Name("marked")
	hosted := func(annotations map[string]string) *fixture.Cluster {
		return env.Hosted(t, fixture.Spec{Namespace: namespace, Static: true, Labels: map[string]string{"ci": "true"}, Annotations: annotations})
	}
	optedOut := hosted(map[string]string{v1alpha1.OptOutAnnotation: "true"})
	protected := hosted(map[string]string{v1alpha1.ProtectAnnotation: "true"})
	late, free := hosted(nil), hosted(nil)
	user, saved := product.New(t, env.Kubeconfig), filepath.Join(t.TempDir(), "plan.json")

	selecting := []string{"destroy", "-n", namespace, "-l", "ci", "--max-targets=2", "--dry-run", "--save-plan", saved}
	out := user.Run(append(selecting, atOnce...)...).Expect(0, "Skips")
	for _, c := range []*fixture.Cluster{optedOut, protected} {
		if !strings.Contains(out.Stderr, c.Name) {
			t.Errorf("stderr does not say that %s is passed over\n%s", c.Name, out)
		}
	}
	env.Annotate(t, late.Target, v1alpha1.OptOutAnnotation, "true")
	kept := env.Remember(t, optedOut.Target, protected.Target, late.Target)
	user.Run("destroy", "--plan", saved, "--yes").Expect(1, "1 refused", "1 gone")
	free.WaitGone(t)
	user.Run(on("destroy", protected.Target, atOnce...)...).Expect(1, v1alpha1.ProtectAnnotation)
	kept.AssertUntouched(t)

	user.Run(on("destroy", optedOut.Target, atOnce...)...).Expect(0)
	optedOut.WaitGone(t)
}
