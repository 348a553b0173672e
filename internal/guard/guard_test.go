package guard_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/snapshot"
)

// load adds kinds, given as the items of a YAML list, to the built-in rules.
func load(t *testing.T, kinds ...string) *catalog.Catalog {
	t.Helper()
	text := "{apiVersion: teardown.dev/v1alpha1, kind: Rules, provider: Acme, kinds: [" + strings.Join(kinds, ", ") + "]}"
	c, err := catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// serving serves Secrets and the named kinds, with the scope that the catalog gives them.
func serving(c *catalog.Catalog, names ...string) guard.Served {
	served := guard.Served{}
	for _, name := range append(names, "Secret") {
		kind := schema.ParseGroupKind(name)
		served[kind] = snapshot.Resource{Kind: kind, Plural: catalog.GuessPlural(kind), Namespaced: !c.Kind(kind).ClusterScoped}
	}
	return served
}

func TestOnlyServedKindsGetAPolicy(t *testing.T) {
	const infra = ".infrastructure.cluster.x-k8s.io"
	c := load(t, "{kind: '*Box.acme.io', credentials: [{kind: Secret, ref: spec.token}]}")
	for name, test := range map[string]struct{ served, want []string }{
		"no cluster":                   {nil, nil},
		"Cluster API":                  {[]string{"Cluster.cluster.x-k8s.io"}, []string{"protect-cluster.cluster.x-k8s.io", "namespace-cluster.cluster.x-k8s.io"}},
		"a hosted control plane":       {[]string{"HostedControlPlane.hypershift.openshift.io"}, []string{"namespace-hostedcontrolplane.hypershift.openshift.io"}},
		"a provider":                   {[]string{"GCPCluster" + infra, "GCPMachine" + infra}, []string{"credentials-gcpcluster" + infra}},
		"a user without its identity":  {[]string{"AzureCluster" + infra}, nil},
		"a kind that fits the pattern": {[]string{"BigBox.acme.io"}, []string{"credentials-bigbox.acme.io"}},
	} {
		policies, gaps := guard.Generate(c, serving(c, test.served...))
		var got []string
		for _, p := range policies {
			got = append(got, strings.TrimPrefix(p.Name, guard.NamePrefix))
		}
		if diff := cmp.Diff(test.want, got); diff != "" || len(gaps) > 0 {
			t.Errorf("%s: gaps %v, policies (-want +got):\n%s", name, gaps, diff)
		}
	}
}

func TestEveryPolicyFailsOpenAndCanBeFound(t *testing.T) {
	c := load(t)
	policies, _ := guard.Generate(c, guard.KnownKinds(c))
	if names := lo.UniqBy(policies, func(p guard.Policy) string { return p.Name }); len(names) != len(policies) || len(names) == 0 {
		t.Fatalf("%d policies have %d names", len(policies), len(names))
	}
	for _, p := range policies {
		policy, binding := p.Object("v7"), p.Binding(guard.Deny)
		if !strings.HasPrefix(policy.Name, guard.NamePrefix) || binding.Name != policy.Name || len(validation.IsDNS1123Subdomain(policy.Name)) > 0 {
			t.Errorf("a policy is named %s, and its binding %s", policy.Name, binding.Name)
		}
		if policy.Labels[guard.Label] != "true" || binding.Labels[guard.Label] != "true" {
			t.Errorf("%s lacks the label", p.Name)
		}
		if *policy.Spec.FailurePolicy != admissionv1.Ignore {
			t.Errorf("%s fails closed", p.Name)
		}
		if params := policy.Spec.ParamKind; params != nil &&
			(!strings.HasSuffix(params.APIVersion, "/v7") || *binding.Spec.ParamRef.ParameterNotFoundAction != admissionv1.AllowAction) {
			t.Errorf("%s has parameters %v and %v", p.Name, params, binding.Spec.ParamRef)
		}
	}
}

func TestALinkThatCannotBeExpressedIsAGap(t *testing.T) {
	for link, want := range map[string]struct {
		reason  string
		guarded bool
	}{
		`{kind: Login.acme.io, ref: spec.login}`:                         {reason: guard.ErrClusterScoped.Error()},
		`{kind: Secret, label: acme.io/for}`:                             {reason: guard.ErrIndirect.Error()},
		`{ref: spec.anything}`:                                           {reason: guard.ErrIndirect.Error()},
		`{kind: Secret, name: "cluster.name() + '-token'"}`:              {reason: "reads cluster"},
		`{kind: Secret, name: "cluster.condition('A').reason"}`:          {reason: "reads cluster"},
		`{kind: Secret, name: "vars.token"}`:                             {reason: "reads vars"},
		`{kind: Secret, name: "object.owner('Box')"}`:                    {reason: "calls owner()"},
		`{kind: Secret, name: "string(object.name().size())"}`:           {reason: "calls string()"},
		`{kind: Secret, name: "object.text(object.name())"}`:             {reason: "computes a path"},
		`{kind: Secret, name: "[object.name()].map(n, n).join('')"}`:     {reason: "no list of constants"},
		`{kind: Secret, ref: "spec.disks.#.key"}`:                        {reason: "more than field names"},
		`{kind: Secret, ref: spec.token, when: "other.name() == ''"}`:    {reason: "reads other"},
		`{kind: Secret, ref: spec.token, when: "1.5 > 1.0"}`:             {reason: "no string, integer"},
		`{kind: Secret, ref: spec.token, namespace: "'acme-system'"}`:    {guard.ErrOtherNamespace.Error(), true},
		`{kind: Secret, name: "'acme-system/' + object.text('spec.x')"}`: {guard.ErrOtherNamespace.Error(), true},
	} {
		c := load(t, "{kind: Box.acme.io, credentials: ["+link+"]}", "{kind: Login.acme.io, role: Identity, clusterScoped: true}")
		policies, gaps := guard.Generate(c, serving(c, "Box.acme.io", "Login.acme.io"))
		if len(gaps) != 1 || !strings.Contains(gaps[0].String(), want.reason) || !strings.Contains(gaps[0].String(), "Box.acme.io") {
			t.Errorf("%s has the gaps %v, want one that says %q", link, gaps, want.reason)
		}
		if guarded := len(policies) > 0; guarded != want.guarded {
			t.Errorf("%s has a policy: %t", link, guarded)
		}
	}
}

func TestABuiltInKindIsNoParameter(t *testing.T) {
	c := load(t, "{kind: Deployment.apps, credentials: [{kind: Secret, name: object.name()}]}")
	policies, gaps := guard.Generate(c, serving(c, "Deployment.apps"))
	if len(policies) > 0 || len(gaps) != 1 || !errors.Is(gaps[0].Reason, guard.ErrBuiltInUser) {
		t.Errorf("got %d policies and the gaps %v", len(policies), gaps)
	}
}

func TestTheDocsListEachBuiltInLink(t *testing.T) {
	page, err := os.ReadFile("../../docs/guard.md")
	if err != nil {
		t.Fatal(err)
	}
	section := func(heading string) []string {
		_, rest, _ := strings.Cut(string(page), "\n## "+heading+"\n")
		text, _, _ := strings.Cut(rest, "\n## ")
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \n,;.|", r) })
	}
	c := load(t)
	policies, gaps := guard.Generate(c, guard.KnownKinds(c))
	for _, p := range policies {
		if !slices.Contains(section("What it refuses"), p.For.Kind.Kind) {
			t.Errorf("docs/guard.md does not list %s as covered", p.For.Kind)
		}
	}
	for _, gap := range gaps {
		if !errors.Is(gap.Reason, guard.ErrClusterScoped) || !slices.Contains(section("What it cannot cover"), gap.User.Kind) {
			t.Errorf("docs/guard.md does not say that %s", gap)
		}
	}
}
