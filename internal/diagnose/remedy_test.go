package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestRemediesAreTheFix(t *testing.T) {
	const group = "/subscriptions/7d1c0a52-3e6b-4f19-9a84-5b2e6c8d0f13/resourceGroups/rg"
	cases := readCases(t)
	for name, want := range map[string]string{
		"hs-azure-role-removed": "az role assignment create --role=Contributor --assignee-object-id=9b3d5c21-7a48-4e6f-b0d2-c1e8f7a6b594 " +
			"--assignee-principal-type=ServicePrincipal --scope=" + group,
		"capz-client-secret-expired":           "az ad app credential reset --append --id=1f0e6a77-52c4-4d0b-8b1a-93c7e2d4a650",
		"hs-aws-identity-invalid":              "aws iam create-open-id-connect-provider --url=https://oidc.example.test/elder --client-id-list openshift sts.amazonaws.com",
		"capa-termination-protection":          "aws ec2 modify-instance-attribute --no-disable-api-termination --region=eu-west-3 --instance-id=i-0a1b2c3d4e5f60718",
		"capg-network-used-by-firewall":        "gcloud compute firewall-rules delete k8s-fw-a1b2 --project=p",
		"capo-server-locked":                   "openstack server unlock 8c1d",
		"capi-provider-uninstalled":            "clusterctl init --infrastructure=azure",
		"hs-scope-of-another-operator":         "kubectl annotate hc/gum -n clusters --overwrite hypershift.openshift.io/scope=green",
		"k8s-webhook-blocks-finalizer-removal": "kubectl scale deployment/check -n policy --replicas=1",
		"k8s-apiservice-backend-scaled-down":   "kubectl scale deployment/check -n policy --replicas=1",
		"mapi-etcd-hook":                       "kubectl describe machine.machine.openshift.io/worker-a-5xk -n openshift-machine-api",
	} {
		i := slices.IndexFunc(cases, func(c knownCase) bool { return c.name == name })
		if i < 0 {
			t.Fatalf("no case %s", name)
		}
		if got := cases[i].assess(t).Deletion.Blockers; len(got) == 0 || got[0].Remedy.Command != want {
			t.Errorf("%s: blockers are %+v, want the command %s", name, got, want)
		}
	}
}

func TestRemedyTellsNamesakeWebhooksApart(t *testing.T) {
	const (
		failed  = `failed calling webhook "w.test": `
		second  = "kubectl patch validatingwebhookconfiguration"
		listing = "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations"
	)
	for name, c := range map[string]struct{ first, message, want string }{
		"by Service": {"clientConfig: {service: {namespace: x, name: other}}", failed + `Post "https://hook.x.svc:443/validate?timeout=10s": EOF`, second},
		"by path":    {"clientConfig: {service: {namespace: x, name: hook, path: /mutate}}", failed + `Post "https://hook.x.svc:443/validate?timeout=10s": EOF`, second},
		"by URL":     {"clientConfig: {url: 'https://w.test/a'}", failed + `Post "https://w.test/a?timeout=10s": EOF`, "kubectl patch mutatingwebhookconfiguration"},
		"by policy":  {"failurePolicy: Ignore, clientConfig: {url: 'https://w.test/a'}", failed + "EOF", second},
		"not at all": {"clientConfig: {url: 'https://w.test/a'}", failed + "EOF", listing},
		"a refusal":  {"clientConfig: {url: 'https://w.test/a'}", `admission webhook "w.test" denied the request`, listing},
	} {
		objects := graphtest.Objects(t, "Namespace n {age: 1h, status: {conditions: [{type: NamespaceDeletionContentFailure, status: 'True', message: '"+c.message+"'}]}}\n"+
			"MutatingWebhookConfiguration.admissionregistration.k8s.io a {webhooks: [{name: w.test, "+c.first+"}]}\n"+
			"ValidatingWebhookConfiguration.admissionregistration.k8s.io b {webhooks: [{name: w.test, clientConfig: {service: {namespace: x, name: hook, path: /validate}}}]}")
		if got := explain(t, graphtest.Live(objects), objects[0]).Blockers; len(got) != 1 || !strings.HasPrefix(got[0].Remedy.Command, c.want) {
			t.Errorf("%s: blockers are %+v, want a command that begins %s", name, got, c.want)
		}
	}
}
