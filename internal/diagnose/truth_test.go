package diagnose_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	changes = v1alpha1.EffectChanges
	looks   = v1alpha1.EffectLooks
	asks    = v1alpha1.EffectNeedsPerson
)

// adviceRow varies some objects, and says what the first blocker's remedy and command must and must not hold.
type adviceRow struct {
	change      []string
	effect      v1alpha1.Effect
	says, never string
	fault       string
	repair      bool
}

func checkAdvice(t *testing.T, text string, rows map[string]adviceRow) {
	t.Helper()
	for name, row := range rows {
		objects := graphtest.Vary(t, text, row.change...)
		d := explain(t, graphtest.Live(slices.Clone(objects)), objects[0])
		b, ok := lo.First(slices.Concat(d.Blockers, d.WouldBlock))
		advice := b.Remedy.Summary + " $ " + b.Remedy.Command
		if !ok || b.Remedy.Effect != row.effect || !strings.Contains(advice, row.says) || row.never != "" && strings.Contains(advice, row.never) {
			t.Errorf("%s: got %s %q, want %s with %q and without %q", name, b.Remedy.Effect, advice, row.effect, row.says, row.never)
		}
		if fault := lo.FromPtr(b.Fault).String(); row.fault != "" && fault != row.fault || (b.Remedy.Repair != nil) != row.repair {
			t.Errorf("%s: the fault is %q and the repair %v, want %q and %t", name, fault, b.Remedy.Repair, row.fault, row.repair)
		}
	}
}

func TestRejectedCredentialsAreNamed(t *testing.T) {
	const identity = "AzureClusterIdentity n/id"
	checkAdvice(t, failing("RESPONSE 401", "1m")+azureCluster+login+"Secret vault/login"+capz, map[string]adviceRow{
		"behind an identity":   {effect: looks, says: "in Secret n/login, behind " + identity, fault: identity},
		"in another namespace": {change: []string{"namespace: 'n'", "namespace: vault"}, effect: looks, says: "in Secret vault/login", fault: identity},
		"with no Secret":       {change: []string{"type: ServicePrincipal", "type: WorkloadIdentity"}, effect: looks, says: "The identity is " + identity, never: "Secret"},
		"a wrong client secret": {
			change: []string{"RESPONSE 401", "AADSTS7000215: Invalid client secret provided.", "spec: {type:", "spec: {clientID: app-1, type:"},
			effect: asks, says: "credential reset --append --id=app-1", never: "role",
		},
		"another refused login": {change: []string{"RESPONSE 401", "AADSTS700016: no such application"}, effect: looks, says: "no role will help"},
		"a reserved NIC":        {change: []string{"RESPONSE 401", "ERROR CODE: NicReservedForAnotherVm"}, effect: looks, says: "Wait", never: "lock"},
	})
}

func TestRejectedCredentialsAreFoundByConvention(t *testing.T) {
	text := "Box.acme.test n/box {age: 1h, finalizers: [acme.test/box], spec: {REFS}}" + event("Box", "box", "Failed", "invalid token", "1m") +
		"Secret n/a\nSecret n/b\nSecret vault/c\nProviderConfig.acme.test shared {spec: {credentials: {secretRef: {namespace: vault, name: c}}}}"
	checkAdvice(t, text, map[string]adviceRow{
		"the only Secret":   {change: []string{"REFS", "secretRef: {name: a}"}, effect: looks, says: "in Secret n/a.", fault: "Secret n/a"},
		"the one so named":  {change: []string{"REFS", "secretRef: {name: a}, tokenSecretRef: {name: b}"}, effect: looks, says: "in Secret n/b."},
		"behind its config": {change: []string{"REFS", "providerConfigRef: {name: shared}"}, effect: looks, says: "in Secret vault/c", fault: "ProviderConfig shared"},
		"one of two":        {change: []string{"REFS", "oneSecretRef: {name: a}, otherSecretRef: {name: b}"}, effect: looks, never: "Secret"},
		"its own password":  {change: []string{"REFS", "passwordSecretRef: {name: a}"}, effect: looks, never: "Secret"},
	})
}

func TestAPausedClusterBeneathALiveHostedClusterIsNoted(t *testing.T) {
	for paused, want := range map[string]bool{"true": true, "false": false} {
		objects := graphtest.Objects(t, "HostedCluster c/h {spec: {infraID: i}}\nNamespace c-h {labels: {hypershift.openshift.io/hosted-control-plane: 'true'}}\n"+
			"Cluster c-h/i {annotations: {hypershift.openshift.io/cluster: c/h}, spec: {paused: "+paused+"}}")
		if notes := explain(t, graphtest.Live(objects), objects[0]).Notes; strings.Contains(strings.Join(notes, " "), "is paused") != want {
			t.Errorf("with paused %s, the notes are %q", paused, notes)
		}
	}
}

func TestTheMissingObjectIsNamed(t *testing.T) {
	const said, closing = `secrets "key" not found`, "Namespace n {age: 1h}"
	text := "Box.acme.test n/box {age: 1h, finalizers: [acme.test/box], spec: {}}" + event("Box", "box", "Failed", said, "1m") + "Namespace n\nNamespace vault"
	checkAdvice(t, text, map[string]adviceRow{
		"with no namespace":  {effect: asks, says: "Restore Secret key from", never: "n/key"},
		"by its whole name":  {change: []string{said, `secret "vault/key" not found`}, effect: asks, says: "Restore Secret vault/key", fault: "Secret vault/key"},
		"earlier in a chain": {change: []string{said, "cannot read vault/key: " + said}, effect: asks, says: "Restore Secret vault/key"},
		"in a namespace":     {change: []string{said, said + " in namespace vault"}, effect: asks, says: "Restore Secret vault/key"},
		"outside the terminating one": {
			change: []string{said, said + " in namespace vault", "Namespace n", closing}, effect: asks, says: "Restore Secret vault/key", never: "--force",
		},
		"inside it":        {change: []string{said, said + " in namespace n", "Namespace n", closing}, effect: asks, says: "cannot be created", never: "create -f"},
		"perhaps so":       {change: []string{"Namespace n", closing}, effect: asks, says: "if Secret key belongs there", never: "create -f"},
		"by its reference": {change: []string{"spec: {}", "spec: {loginSecretRef: {name: key, namespace: vault}}"}, effect: asks, says: "Restore Secret vault/key"},
		"a ClusterIssuer's": {
			change: []string{"Box.acme.test", "Challenge.acme.cert-manager.io", "kind: Box", "kind: Challenge", "spec: {}", "spec: {issuerRef: {kind: ClusterIssuer}, keySecretRef: {name: key}}"},
			effect: asks, says: "Restore Secret key from", never: "n/key",
		},
		"a kind": {change: []string{said, `no matches for kind "Lid" in version "acme.test/v1"`}, effect: looks, says: "CRD of Lid"},
	})
}

const hookServer = `}]}
	Service x/hook {spec: {selector: {app: hook}}}
	EndpointSlice.discovery.k8s.io x/hook {labels: {kubernetes.io/service-name: hook}, endpoints: []}
	Deployment x/server {spec: {replicas: 0, template: {metadata: {labels: {app: hook}}}}}
	Namespace x
	Namespace n
`

func TestNothingIsStartedInAClosedNamespace(t *testing.T) {
	const configuration = "ValidatingWebhookConfiguration w"
	vanishing := []string{"namespace: x", "namespace: vanished", " x/hook", " vanished/hook", " x/hook", " vanished/hook", " x/server", " vanished/server"}
	checkAdvice(t, box+hook+hookServer, map[string]adviceRow{
		"open":        {effect: changes, says: "scale deployment/server", repair: true},
		"terminating": {change: []string{"Namespace x", "Namespace x {age: 1h}"}, effect: asks, says: "x is terminating", never: "scale", fault: configuration},
		"gone":        {change: vanishing, effect: asks, says: "vanished is gone", never: "scale"},
		"no server":   {change: []string{"replicas: 0", "replicas: 1"}, effect: asks, says: "Bring its server back", fault: configuration},
	})
	checkAdvice(t, azureMachine+"}"+azureCluster+login+capi+"Namespace n\nNamespace capz-system", map[string]adviceRow{
		"uninstalled":   {effect: asks, says: "clusterctl init"},
		"into its ruin": {change: []string{"Namespace capz-system", "Namespace capz-system {age: 1h}\nDeployment capz-system/capz-controller-manager {spec: {replicas: 0}}"}, effect: asks, says: "cannot start there", never: "scale"},
	})
}

func TestAnEditAllowsForADeadWebhook(t *testing.T) {
	const (
		paused = "Machine n/m {age: 1h, cluster: c, annotations: {cluster.x-k8s.io/paused: ''}}\nCluster n/c\n"
		guard  = `ValidatingWebhookConfiguration.admissionregistration.k8s.io w {webhooks: [{name: w.test, clientConfig: {service: {namespace: x, name: hook}}, ` +
			`rules: [{apiGroups: [cluster.x-k8s.io], resources: [machines], operations: [UPDATE]}]`
		refuses = "w.test has no server and would refuse this edit"
	)
	checkAdvice(t, paused+guard+hookServer+capi, map[string]adviceRow{
		"that can be started": {effect: changes, repair: true, says: "$ kubectl scale deployment/server -n x --replicas=1 && kubectl rollout status deployment/server -n x && kubectl annotate"},
		"that cannot":         {change: []string{"replicas: 0", "replicas: 1"}, effect: asks, says: refuses},
		"in a closed one":     {change: []string{"Namespace x", "Namespace x {age: 1h}"}, effect: asks, says: refuses, never: "server back"},
		"before a hook's end": {change: []string{"cluster.x-k8s.io/paused", "pre-drain.delete.hook.machine.cluster.x-k8s.io/a"}, effect: asks, says: refuses},
		"that runs":           {change: []string{"endpoints: []", "endpoints: [{}]"}, effect: changes, repair: true, never: "w.test"},
		"that fails open":     {change: []string{"name: w.test,", "name: w.test, failurePolicy: Ignore,"}, effect: changes, repair: true, never: "w.test"},
		"of another kind":     {change: []string{"[machines]", "[clusters]"}, effect: changes, repair: true, never: "w.test"},
		"of another verb":     {change: []string{"[UPDATE]", "[CREATE]"}, effect: changes, repair: true, never: "w.test"},
	})
}

func TestHooksThatGuardSomethingCarryAWarning(t *testing.T) {
	const dying, warning, drop = "Cluster n/c {age: 1h, ", "Do not remove this hook on a live cluster", "kubectl annotate"
	text := machine("annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/KEY: OWNER}") +
		"Cluster n/c {spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: AcmeControlPlane, name: cp}}}\n" +
		"Deployment capi-kubeadm-control-plane-system/capi-kubeadm-control-plane-controller-manager" + down
	checkAdvice(t, text, map[string]adviceRow{
		"any hook":            {effect: asks, says: drop, never: "etcd"},
		"kubeadm's own":       {change: []string{"KEY", "kcp-cleanup", "Acme", "Kubeadm"}, effect: looks, says: "describe deployment/capi-kubeadm"},
		"another's, same key": {change: []string{"KEY", "kcp-cleanup"}, effect: looks, says: "describe acmecontrolplane", never: drop},
		"RKE2's":              {change: []string{"KEY", "rke2-cleanup"}, effect: looks, says: warning, never: drop},
		"Rancher's":           {change: []string{"KEY", "rke-bootstrap-cleanup"}, effect: looks, says: warning, never: drop},
		"by its key":          {change: []string{"KEY", "leave-etcd"}, effect: looks, says: warning, never: drop},
		"by its value":        {change: []string{"OWNER", "EtcdQuorumOperator"}, effect: looks, says: warning, never: drop},
		"with the cluster":    {change: []string{"KEY", "rke2-cleanup", "Cluster n/c {", dying}, effect: asks, says: "etcd needs no care"},
		"a backup":            {change: []string{"OWNER", "velero"}, effect: asks, says: "guard a backup"},
		"a backup of etcd":    {change: []string{"KEY", "etcd-backup", "Cluster n/c {", dying}, effect: asks, says: "guard a backup", never: "no care"},
	})
}

func TestAStrandedNamespaceShowsItsConditions(t *testing.T) {
	objects := graphtest.Objects(t, "Namespace n {age: 1h, spec: {}, status: {conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True', message: metrics}]}}")
	b := explain(t, graphtest.Live(objects), objects[0]).Blockers[0]
	if b.Cause != v1alpha1.CauseStranded || !strings.Contains(b.Evidence[len(b.Evidence)-1].Text, "metrics") {
		t.Errorf("got %+v, want Stranded with the condition", b)
	}
}

func TestEveryRemedyHasAnEffectThatFitsItsCommand(t *testing.T) {
	reads := regexp.MustCompile(`^$|^kubectl (get|describe|logs|events|api-resources|auth can-i)\b|^(aws \S+ (describe|list|get)-|(az|gcloud|openstack|rosa|hcloud|flux|ceph|rbd)( [a-z-]+)* (list|show|describe|ls|get)\b)`)
	weighty := regexp.MustCompile(`restore\.yaml|--force|--infra|credential|kubectl edit|hook\.machine|exclude-|failurePolicy|lifecycleHooks|^(aws|az|gcloud|openstack) `)
	for _, c := range readCases(t) {
		d := c.assess(t).Deletion
		for _, b := range slices.Concat(d.Blockers, d.Awaiting, d.WouldBlock, d.Above) {
			r := b.Remedy
			switch onlyReads := reads.MatchString(r.Command); {
			case r.Effect == looks && onlyReads, r.Effect == asks && (!onlyReads || r.Command == ""):
			case r.Effect == changes && !onlyReads && !weighty.MatchString(r.Command):
			default:
				t.Errorf("%s: %s has the effect %q for the command %q", c.name, b.Object, r.Effect, r.Command)
			}
			if r.Repair != nil && r.Effect != changes {
				t.Errorf("%s: %s has a repair with the effect %q", c.name, b.Object, r.Effect)
			}
		}
	}
}

func TestAHiddenValueIsNoEvidence(t *testing.T) {
	text := azureMachine + "}" + azureCluster + login + "Deployment capz-system/capz-controller-manager {spec: {replicas: 1}, status: {availableReplicas: 1}}"
	for want, variants := range map[string][][]string{
		"AzureMachine:Unknown":           {{"replicas: 1", "replicas: '***HIDDEN***'"}, {"name: login", "name: '***HIDDEN***'"}},
		"AzureMachine:ControllerAbsent":  {{"replicas: 1", "replicas: 0"}},
		"AzureMachine:DependencyMissing": {{"name: login", "name: other"}},
	} {
		for _, change := range variants {
			objects := graphtest.Vary(t, text, change...)
			if got := summarize(explain(t, graphtest.Dump(objects), objects[0]).Blockers); got != want {
				t.Errorf("with %s: got %s, want %s", change[1], got, want)
			}
		}
	}
}
