package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/catalog"
)

const header = "apiVersion: teardown.dev/v1alpha1\nkind: Rules\nprovider: Acme\n"

func load(t *testing.T, text string) (*catalog.Catalog, error) {
	t.Helper()
	return catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte(text)})
}

func TestBuiltInRulesCompile(t *testing.T) {
	c, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	if err := c.Validate(); err != nil {
		t.Error(err)
	}
}

func TestEntry(t *testing.T) {
	c, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range [][3]string{
		{"HostedCluster.hypershift.openshift.io", "hypershift.openshift.io/finalizer", "hypershift-operator"},
		{"HostedControlPlane.hypershift.openshift.io", "hypershift.openshift.io/finalizer", "control-plane-operator"},
		{"AzureMachinePool.infrastructure.cluster.x-k8s.io", "machinepool.cluster.x-k8s.io", "capz"},
		{"AzureClusterIdentity.infrastructure.cluster.x-k8s.io", "azurecluster.infrastructure.cluster.x-k8s.io/0a1b", "capz"},
		{"ManagedClusterAddOn.addon.open-cluster-management.io", "cluster.open-cluster-management.io/addon-pre-delete", "the add-on's manager"},
		{"RKE2ControlPlane.controlplane.cluster.x-k8s.io", "rke2.controleplane.cluster.x-k8s.io", "rke2-control-plane"},
		{"Widget.example.test", "clusterscoped.controller.cattle.io/sync_c-4k8x2", "rancher or its agent"},
		{"HelmChart.helm.cattle.io", "wrangler.cattle.io/on-helm-chart-remove", "no entry"},
		{"Widget.example.test", "foregroundDeletion", "kube-controller-manager"},
		{"Widget.example.test", "hypershift.openshift.io/finalizer", "no entry"},
	} {
		got := "no entry"
		if entry := c.Entry(schema.ParseGroupKind(test[0]), test[1]); entry != nil {
			got = entry.ControllerName()
		}
		if got != test[2] {
			t.Errorf("%s on %s: got %s, want %s", test[1], test[0], got, test[2])
		}
	}
}

func TestFaultsNameFileAndLine(t *testing.T) {
	const kind = header + "kinds:\n  - kind: Box.acme.test\n"
	const entry = kind + "    finalizers:\n      - name: acme.test/box\n"
	for name, test := range map[string][2]string{
		"empty":            {"", "acme.yaml:1: empty"},
		"other version":    {"apiVersion: v2\nkind: Rules\nprovider: A\n", `acme.yaml:1: apiVersion is "v2"`},
		"not YAML":         {header + "kinds: [\n", "acme.yaml:4:"},
		"unknown field":    {kind + "    rôle: x\n", `acme.yaml:6: unknown field "rôle"`},
		"lower-case kind":  {header + "kinds:\n  - kind: boxes.acme.test\n", "acme.yaml:5: kind is"},
		"unknown role":     {kind + "    role: Boss\n", "acme.yaml:5: role is"},
		"null item":        {kind + "    finalizers: [null]\n", "acme.yaml:5: finalizers has an empty item"},
		"link to nothing":  {kind + "    children: [{label: a}]\n", "acme.yaml:5: a link in children needs"},
		"kind and kinds":   {kind + "    users: [{kind: Pod, kinds: object.kind()}]\n", "acme.yaml:6: a link in users that has kinds"},
		"two evidences":    {entry + "        signs:\n          - {cause: Paused, field: a, annotation: a, summary: b, fix: c}\n", "acme.yaml:9: a sign needs one"},
		"twice":            {entry + "      - name: acme.test/box\n", "acme.yaml:8: finalizer acme.test/box is listed twice"},
		"no controller":    {entry + "        controller: ghost\n", `acme.yaml:8: controller "ghost" is not defined`},
		"CEL syntax":       {entry + "        complete: object.(\n", "acme.yaml:8: CEL:"},
		"CEL name":         {entry + "        complete: thing.deleting()\n", "acme.yaml:8: CEL: undeclared reference"},
		"CEL type":         {entry + "        complete: object.name()\n", "acme.yaml:8: CEL: the result is string, want a bool"},
		"unknown cause":    {entry + "        signs:\n          - {cause: Gremlins, field: a, summary: b, fix: c}\n", `acme.yaml:9: cause is "Gremlins"`},
		"guard without id": {entry + "        guards:\n          - type: Box\n", "acme.yaml:9: a guard needs"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := load(t, test[0]); err == nil || !strings.Contains(err.Error(), test[1]) {
				t.Errorf("got %v, want %s", err, test[1])
			}
		})
	}
}

func TestFileAddsToAKindAndMovesAController(t *testing.T) {
	c, err := load(t, header+`controllers:
  - {name: capz, workloads: [azure], namespaces: [providers]}
kinds:
  - kind: AzureMachine.infrastructure.cluster.x-k8s.io
    finalizers: [{name: acme.test/audit, standalone: true}]
`)
	if err != nil {
		t.Fatal(err)
	}
	kind := schema.ParseGroupKind("AzureMachine.infrastructure.cluster.x-k8s.io")
	if got := c.Entry(kind, "acme.test/audit").Source; got != "acme.yaml:8" {
		t.Errorf("source is %s", got)
	}
	if got := c.Entry(kind, catalog.ContractFinalizer(kind)).Controller.Namespaces[0]; got != "providers" {
		t.Errorf("the built-in entry's controller runs in %s", got)
	}
}

func TestDocumentedExampleLoads(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "providers.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if _, err := load(t, example); err != nil {
		t.Error(err)
	}
}
