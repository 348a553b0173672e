package contract_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

func TestMetrics(t *testing.T) {
	// Some gauges exist only for a policy.
	policy := env.Create(t, fixture.Object{Kind: v1alpha1.GroupVersion.WithKind("TeardownPolicy"), Name: "observe"})
	defer env.Delete(t, policy)
	ports, err := controlplane.FreePorts(1)
	fixture.Must(t, err)
	address := fmt.Sprintf("127.0.0.1:%d", ports[0])
	controller := product.New(t, env.Kubeconfig).Start("controller", "--metrics-bind-address", address, "--metrics-secure=false", "--check-interval=1s")
	// Others exist only after a check.
	controller.WaitFor("Checked the live clusters")

	var facts []string
	fixture.Eventually(t, func() (err error) {
		if !controller.Running() {
			t.Fatalf("the controller ended:\n%s", controller.Output())
		}
		if facts, err = scrape("http://" + address + "/metrics"); err == nil && !strings.Contains(strings.Join(facts, "\n"), `"observe"`) {
			return fmt.Errorf("no series names the policy:\n%s", strings.Join(facts, "\n"))
		}
		return err
	})
	keep(t, "metrics", facts, shown(t, facts, `(?:^|label )(\w+)`))
}

func scrape(url string) (facts []string, err error) {
	response, err := http.Get(url)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	for name, family := range families {
		if !strings.HasPrefix(name, "teardown_") {
			continue
		}
		facts = append(facts, name+" "+strings.ToLower(family.GetType().String()))
		for _, series := range family.GetMetric() {
			for _, label := range series.GetLabel() {
				facts = append(facts, fmt.Sprintf("%s label %s=%q", name, label.GetName(), label.GetValue()))
			}
		}
	}
	return facts, err
}
