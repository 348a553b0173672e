package diagnose_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	operator = "\nDeployment acme-system/acme-operator" + up
	zero     = " {spec: {replicas: 0}}\n"
	// someSecret makes Secrets a kind that the server has.
	someSecret = "\nSecret n/other\n"
	rights     = `
		ClusterRole.rbac.authorization.k8s.io r {rules: [{apiGroups: [acme.test], resources: [boxes/status, boxs/status], verbs: [update]}]}
		ClusterRoleBinding.rbac.authorization.k8s.io r {roleRef: {kind: ClusterRole, name: r}, subjects: [{kind: ServiceAccount, namespace: x, name: robot}]}
		Deployment x/packer {spec: {replicas: 0, template: {spec: {serviceAccountName: robot}}}}
	`
)

// boxWith is an object of an operator that no rule knows.
func boxWith(fields string) string {
	return "Box.acme.test n/box {age: 1h, finalizers: [acme.test/box], " + fields + "}\n"
}

func says(fields, age string) string {
	return "status: {conditions: [{" + fields + ", lastTransitionTime: '@" + age + "'}]}"
}

// roots gives each as Kind:Cause, with a ? if that is only likely, and in brackets if it is not stuck.
func roots(d v1alpha1.Deletion) string {
	var all []string
	for i, b := range slices.Concat(d.Blockers, d.Awaiting) {
		text := b.Object.Kind + ":" + string(b.Cause)
		if b.Likely {
			text += "?"
		}
		if i >= len(d.Blockers) {
			text = "(" + text + ")"
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

type generalCase struct{ objects, want, shows string }

// checkGeneral explains the first object of each case on a live server. shows is text that the answer must have, or with a ! must not.
func checkGeneral(t *testing.T, cases map[string]generalCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			objects := graphtest.Objects(t, c.objects)
			d := explain(t, graphtest.Live(objects), objects[0])
			text, err := json.Marshal(slices.Concat(d.Blockers, d.Awaiting))
			if err != nil {
				t.Fatal(err)
			}
			phrase, unwanted := strings.CutPrefix(c.shows, "!")
			if got := roots(d); got != c.want || strings.Contains(string(text), phrase) == unwanted {
				t.Errorf("got %q, want %q and %q in\n%s", got, c.want, c.shows, text)
			}
		})
	}
}

func TestWhatAnObjectSaysIsRead(t *testing.T) {
	const notReady = "type: Ready, status: 'False', "
	checkGeneral(t, map[string]generalCase{
		"a reason alone":             {boxWith(says(notReady+"reason: InvalidCredentials", "30m")) + operator, "Box:CredentialsInvalid", "InvalidCredentials"},
		"a fault that is True":       {boxWith(says("type: LaunchError, status: 'True', reason: AuthenticationFailed", "30m")) + operator, "Box:CredentialsInvalid", ""},
		"one that is False":          {boxWith(says("type: LaunchError, status: 'False', reason: AuthenticationFailed", "30m")) + operator, "Box:Unknown", "no evidence"},
		"an error field":             {boxWith("status: {lastError: 'BucketNotEmpty: it holds objects'}") + operator, "Box:CloudDependency", "status.lastError"},
		"an old refusal that stands": {boxWith(says(notReady+"message: '401 Unauthorized'", "5h")) + operator, "Box:CredentialsInvalid", ""},
		"an old conflict":            {boxWith(says(notReady+"message: address already in use", "5h")) + operator, "Box:Unknown", "already in use"},
		"an old outage that stands":  {boxWith(says(notReady+"message: 'error: dial tcp: connection refused'", "5h")) + operator, "Box:ProviderDeletionFailed?", ""},
		"an error of no known sort":  {boxWith(says(notReady+"reason: SyncFailed, message: odd", "30m")) + operator, "Box:ProviderDeletionFailed?", "odd"},
		"the same, from before":      {boxWith(says(notReady+"reason: SyncFailed, message: odd", "5h")) + operator, "Box:Unknown", "!no evidence"},
		"beside another cause":       {boxWith(says(notReady+"reason: SyncFailed, message: odd", "5h")) + "Deployment acme-system/acme-operator" + zero, "Box:ControllerAbsent?", "odd"},
		"a warning that has passed": {boxWith(says("type: Blocked, status: 'False'", "20m")) + operator + event("Box", "box", "Failed", "cannot delete", "30m"),
			"Box:Unknown", ""},
		"a warning that has not": {boxWith(says("type: Blocked, status: 'False'", "40m")) + operator + event("Box", "box", "Failed", "cannot delete", "30m"),
			"Box:ProviderDeletionFailed", ""},
		"a pause in its own words": {boxWith("annotations: {acme.test/pause-reconciliation: 'true'}") + operator, "Box:Paused?", "!repair"},
	})
}

func TestReferencesAreFollowed(t *testing.T) {
	const store = "\nStore.acme.test n/s {spec: {auth: {secretRef: {name: login}}}}\n"
	checkGeneral(t, map[string]generalCase{
		"a Secret":                 {boxWith("spec: {credentialsSecretRef: {name: login}}") + someSecret + operator, "Box:DependencyMissing?", "kubectl logs deployment/acme-operator"},
		"one that is there":        {boxWith("spec: {credentialsSecretRef: {name: other}}") + someSecret + operator, "Box:Unknown", ""},
		"one that is optional":     {boxWith("spec: {credentialsSecretRef: {name: login, optional: true}}") + someSecret + operator, "Box:Unknown", ""},
		"one that it writes":       {boxWith("spec: {writeConnectionSecretToRef: {name: login}}") + someSecret + operator, "Box:Unknown", ""},
		"a secret's own value":     {boxWith("spec: {clientSecret: hunter2}") + someSecret + operator, "Box:Unknown", "!hunter2"},
		"in another namespace":     {boxWith("spec: {loginSecretName: 'vault:other'}") + someSecret + operator, "Box:DependencyMissing?", "Secret vault/other"},
		"in a namespace beside it": {boxWith("spec: {secretRef: {name: login}, secretNamespace: x}") + someSecret + "Secret x/login" + operator, "Box:Unknown", ""},
		"in neither":               {boxWith("spec: {secretRef: {name: login}, secretNamespace: x}") + someSecret + operator, "Box:DependencyMissing?", ""},
		"a service account":        {boxWith("spec: {serviceAccountName: robot}") + "ServiceAccount n/default" + operator, "Box:DependencyMissing?", "ServiceAccount n/robot"},
		"a cluster":                {boxWith("spec: {clusterName: c}") + "BoxCluster.acme.test n/other" + operator, "Box:DependencyMissing?", "BoxCluster n/c"},
		"a cluster elsewhere":      {boxWith("spec: {clusterName: c}") + operator, "Box:Unknown", ""},
		"an owner":                 {boxWith("owners: [Shelf.acme.test/gone]") + "Shelf.acme.test n/other" + operator, "Box:DependencyMissing?", "Shelf n/gone"},
		"through what it names":    {boxWith("spec: {storeRef: {name: s}}") + store + someSecret + operator, "Box:DependencyMissing?", "Secret n/login"},
		"one that an error names": {boxWith("spec: {storeRef: {name: t}}, "+says("type: Ready, status: 'False', message: could not find t", "30m")) + store + operator,
			"Box:DependencyMissing", "Store n/t"},
		"a stated error comes first": {boxWith("spec: {secretRef: {name: login}}, "+says("type: Ready, status: 'False', message: 'delete failed: 403 Forbidden'", "30m")) +
			someSecret + operator, "Box:CredentialsInvalid", "Secret n/login does not exist"},
		"so does a stopped controller": {boxWith("spec: {secretRef: {name: login}}") + someSecret + rights, "Box:ControllerAbsent", "Secret n/login does not exist"},
	})
}

func TestWhatOnlyWaitsIsNoRoot(t *testing.T) {
	const (
		infra     = "AcmeCluster.infrastructure.cluster.x-k8s.io n/c {age: 1h, cluster: c, finalizers: [acme.test/c]}\nCluster n/c {finalizers: []}\n"
		acme      = "AcmeMachine.infrastructure.cluster.x-k8s.io n/m {age: 1h, finalizers: [acme.test/m], cluster: "
		store     = "Store.acme.test n/s {age: 1h, finalizers: [acme.test/s]}\n"
		shelf     = "Shelf.acme.test n/s {age: 1h, finalizers: [acme.test/s]"
		dependent = ", status: {conditions: [{type: Blocked, status: 'True', message: 'waiting for Box box to be deleted'}]}}\n"
	)
	checkGeneral(t, map[string]generalCase{
		"a cluster behind its machine":     {infra + acme + "c}" + operator, "AcmeMachine:Unknown", ""},
		"not another's machine":            {infra + acme + "d}" + operator, "AcmeCluster:Unknown", ""},
		"a Secret behind its owner":        {"Secret n/s {age: 1h, finalizers: [acme.test/s], owners: [Box.acme.test/box]}\n" + box + operator, "Box:Unknown", ""},
		"which does not wait for it":       {box + "Secret n/s {age: 1h, finalizers: [acme.test/s], owners: [Box.acme.test/box]}" + operator, "Box:Unknown", ""},
		"a Secret whose owner has gone":    {"Secret n/s {age: 1h, finalizers: [acme.test/s], owners: [Box.acme.test/gone]}\n" + box + operator, "Secret:DependencyMissing?", ""},
		"a store behind what names it":     {store + boxWith("spec: {storeRef: {name: s}}") + operator, "Box:Unknown", ""},
		"not behind what names another":    {store + boxWith("spec: {storeRef: {name: t}}") + operator, "Store:Unknown", ""},
		"a store that a live object names": {store + "Box.acme.test n/box {spec: {storeRef: {name: s}}}" + operator, "Store:InUse?", "Box n/box"},
		"what is no store":                 {shelf + "}\n" + boxWith("spec: {shelfRef: {name: s}}") + operator, "Shelf:Unknown", ""},
		"a parent behind what it names":    {shelf + dependent + box + operator, "Box:Unknown", ""},
		"which is live":                    {shelf + dependent + "Box.acme.test n/box" + operator, "Shelf:InUse", "Box n/box"},
		"or is what it rests on":           {shelf + ", owners: [Box.acme.test/box]" + dependent + box + operator, "Shelf:Unknown", ""},
		"a parent behind a labelled part": {shelf + "}\nBox.acme.test x/box {age: 1h, finalizers: [acme.test/box], labels: {acme.test/shelf-name: s, acme.test/shelf-namespace: 'n'}}" + operator,
			"Box:Unknown", ""},
		"not a namesake's part": {shelf + "}\nBox.acme.test x/box {age: 1h, finalizers: [acme.test/box], labels: {acme.test/shelf-name: s}}" + operator, "Shelf:Unknown", ""},
	})
}

func TestAControllerIsFoundByEvidence(t *testing.T) {
	const (
		crd   = "CustomResourceDefinition.apiextensions.k8s.io boxs.acme.test {finalizers: [], labels: {operators.coreos.com/boxes.x: ''}}\n"
		lease = "\nLease x/1f2e.acme.test {spec: {holderIdentity: packer-5d9c-x7k2p_1, leaseDurationSeconds: 3600, renewTime: '@1m'}}\n"
	)
	checkGeneral(t, map[string]generalCase{
		"rights before a name":   {box + rights + operator, "Box:ControllerAbsent", `"action":"Start"`},
		"a right to everything":  {box + strings.Replace(rights, "[acme.test]", "['*']", 1) + operator, "Box:Unknown", "!packer"},
		"a right to read":        {box + strings.Replace(rights, "update", "list", 1) + operator, "Box:Unknown", "!packer"},
		"its package":            {box + crd + "Deployment x/packer {labels: {operators.coreos.com/boxes.x: ''}, spec: {replicas: 0}}" + operator, "Box:ControllerAbsent", "packer"},
		"its Lease, though held": {box + lease + "Deployment x/packer" + zero + operator, "Box:ControllerAbsent", "scaled to zero"},
		"a leader that runs":     {box + lease + "Deployment x/packer" + up, "Box:Unknown", "packer is running"},
		"a guess that is up":     {box + operator, "Box:Unknown", "!is running"},
		"a guess that is down":   {box + "Deployment acme-system/acme-operator" + zero, "Box:ControllerAbsent?", "!is not running"},
		"which fix leaves alone": {box + "Deployment acme-system/acme-operator" + zero, "Box:ControllerAbsent?", "!repair"},
		"its webhook is not it":  {box + "Deployment acme-system/acme-operator" + zero + "Deployment acme-system/acme-operator-webhook" + up, "Box:ControllerAbsent?", ""},
		"no trace of it":         {box + "Deployment shop/web" + up, "Box:ControllerAbsent?", "!is not running"},
		"but for what it wrote":  {boxWith(says("type: Deleting, status: 'True'", "50m")) + "Deployment shop/web" + up, "Box:Unknown", ""},
		"a known one at zero, with its Lease held": {"Machine n/m {age: 1h}\nDeployment capi-system/capi-controller-manager" + zero +
			"Lease capi-system/controller-leader-election-capi {spec: {holderIdentity: a, leaseDurationSeconds: 3600, renewTime: '@1m'}}", "Machine:ControllerAbsent", ""},
	})
}

func TestAFieldManagerNamesTheController(t *testing.T) {
	objects := graphtest.Objects(t, box+"Deployment x/packer"+zero+operator)
	objects[0].Managers = map[string]string{"acme.test/box": "packer"}
	if d := explain(t, graphtest.Live(objects), objects[0]); roots(d) != "Box:ControllerAbsent" || d.Blockers[0].Fault.Name != "packer" {
		t.Errorf("got %+v", d.Blockers)
	}
}

func TestYoungAndMovingDeletions(t *testing.T) {
	young := func(objects string) string { return strings.Replace(objects, "age: 1h", "age: 1m", 1) }
	set := func(fields string) string {
		return "MachineSet n/s {age: 1h, cluster: c, " + fields + "}\nCluster n/c" + capi
	}
	const gone = "Event n/e {type: Normal, reason: SuccessfulDelete, involvedObject: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: c-m}, lastTimestamp: '@"
	checkGeneral(t, map[string]generalCase{
		"a missing Secret shows early":   {young(azureMachine+"}") + azureCluster + "Secret other/login" + capz, "(AzureMachine:DependencyMissing)", "restore.yaml"},
		"so does a stopped controller":   {young(box) + rights, "(Box:ControllerAbsent)", "kubectl scale"},
		"an inference does not":          {young(boxWith("spec: {secretRef: {name: login}}")) + someSecret + operator, "(Box:Unknown)", ""},
		"a condition has just changed":   {set(says("type: Ready, status: 'False'", "10s")), "(MachineSet:Unknown)", "until"},
		"it changed long ago":            {set(says("type: Ready, status: 'False'", "20m")), "MachineSet:Unknown", ""},
		"a part has just gone":           {set("spec: {}") + gone + "10s'}", "(MachineSet:Unknown)", "SuccessfulDelete"},
		"it went long ago":               {set("spec: {}") + gone + "20m'}", "MachineSet:Unknown", ""},
		"it has not gone":                {set("spec: {}") + gone + "10s'}\nMachine n/c-m", "MachineSet:Unknown", ""},
		"an error is no progress":        {boxWith(says("type: Ready, status: 'False', reason: SyncFailed", "10s")) + operator, "Box:ProviderDeletionFailed?", ""},
		"nor is a machine's new attempt": {azureMachine + ", " + says("type: Ready, status: 'False', reason: Deleting", "10s") + "}" + azureCluster + login + capz, "AzureMachine:Unknown", ""},
	})
}

func TestAParentGetsOnePassAfterItsLastChild(t *testing.T) {
	for _, test := range []struct {
		freed, written time.Duration
		want           v1alpha1.State
	}{
		{time.Second, time.Hour, v1alpha1.StateProgressing},
		{time.Hour, time.Second, v1alpha1.StateProgressing},
		{2 * time.Minute, 2 * time.Minute, v1alpha1.StateStuck},
	} {
		objects := graphtest.Objects(t, "MachineSet n/s {age: 2h}"+capi)
		objects[0].StatusWritten = graphtest.Now.Add(-test.written)
		o := options
		o.Freed = func(types.UID) time.Time { return graphtest.Now.Add(-test.freed) }
		if got := diagnose.Explain(waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), objects[0]), o).State; got != test.want {
			t.Errorf("%+v: the state is %s", test, got)
		}
	}
}

func TestAForbiddenReadIsNotAWantOfEvidence(t *testing.T) {
	objects := graphtest.Objects(t, "MachineSet n/s {age: 1h}\nMachine n/m {age: 1h, owners: [MachineSet/s]}"+capi)
	b := explain(t, graphtest.Live(objects, "Machine"), objects[0]).Blockers[0]
	if want := "The cause may lie in what could not be read: Machine."; b.Summary != want {
		t.Errorf("got %q, want %q", b.Summary, want)
	}
}

func TestARewrittenStatusIsNoProgressForEver(t *testing.T) {
	old := func(objects string) string { return strings.Replace(objects, "age: 1h", "age: 30h", 1) }
	const deleting = "type: Ready, status: 'False', reason: Deleting"
	checkGeneral(t, map[string]generalCase{
		"a step of a recent deletion": {boxWith(says(deleting, "10s")) + operator, "(Box:Unknown)", ""},
		"the same, a day on":          {old(boxWith(says(deleting, "10s"))) + operator, "Box:Unknown", ""},
		"the same, beside an old one": {old(boxWith("status: {conditions: [{"+deleting+", lastTransitionTime: '@10s'}, {type: Set, status: 'True', lastTransitionTime: '@40h'}]}")) + operator, "(Box:Unknown)", ""},
		"a block that has lifted":     {old(boxWith(says("type: DeletionIsBlocked, status: 'False'", "10s"))) + operator, "(Box:Unknown)", ""},
		"bad news":                    {boxWith(says("type: Synced, status: 'False', message: not synced", "10s")) + operator, "Box:Unknown", ""},
		"a date in the future":        {"MachineSet n/s {age: 1h, status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2999-01-01T00:00:00Z'}]}}" + capi, "MachineSet:Unknown", ""},
	})
	objects := graphtest.Objects(t, "CephCluster.ceph.rook.io rook-ceph/c {age: 30h, finalizers: [cephcluster.ceph.rook.io]}\nDeployment rook-ceph/rook-ceph-operator"+up)
	objects[0].StatusWritten = graphtest.Now.Add(-time.Second)
	if got := roots(explain(t, graphtest.Live(objects), objects[0])); got != "CephCluster:Unknown" {
		t.Errorf("a heartbeat gives %s", got)
	}
}

func TestAStrangerIsNotWaitedFor(t *testing.T) {
	const young = "\nCrate.acme.test n/theirs {age: 1m, finalizers: [acme.test/crate]"
	refused := boxWith(says("type: Ready, status: 'False', message: 'delete failed: in use by a crate'", "30m")) + operator
	conflict := func(age string) string {
		return boxWith(says("type: Ready, status: 'False', message: the host is in use by web-1", age)) + "Box.acme.test n/web-1" + operator
	}
	checkGeneral(t, map[string]generalCase{
		"any object of a kind that an error mentions": {refused + young + "}", "Box:CloudDependency", ""},
		"one that refers to it":                       {refused + young + ", spec: {boxRef: {name: box}}}", "(Crate:Unknown)", ""},
		"a rival from before the deletion":            {conflict("5h"), "Box:InUse?", ""},
		"a user that it names since":                  {conflict("30m"), "Box:InUse", ""},
	})
}

func TestAnEmptiedNamespaceProvesNothingOfOtherPlaces(t *testing.T) {
	const emptied = "Namespace n {age: 2h, spec: {finalizers: [kubernetes]}, status: {conditions: [{type: NamespaceContentRemaining, status: 'True', " +
		"message: 'Some resources are remaining: boxes.acme.test has 1 resource instances, deployments.apps has 1 resource instances'}]}}\nDeployment n/web"
	for ref, want := range map[string]string{
		"shelfRef: {name: s}":                           "Box:DependencyMissing?",
		"providerConfigRef: {name: default}":            "Box:Unknown",
		"nodeRef: {kind: Node, name: w}":                "Box:Unknown",
		"scaleTargetRef: {kind: Deployment, name: web}": "Box:Unknown",
	} {
		objects := graphtest.Objects(t, boxWith("spec: {"+ref+"}")+emptied+operator)
		if got := roots(explain(t, graphtest.Dump(objects), objects[0])); got != want {
			t.Errorf("%s: got %s, want %s", ref, got, want)
		}
	}
}

func TestACKsWaitForAWSIsNoFailure(t *testing.T) {
	database := func(message string) string {
		return "DBInstance.rds.services.k8s.aws n/db {age: 1h, finalizers: [finalizers.rds.services.k8s.aws/DBInstance], status: {conditions: [" +
			`{type: ACK.Recoverable, status: 'True', message: "` + message + `"}, ` +
			"{type: ACK.ResourceSynced, status: Unknown, message: Unable to determine if it is, lastTransitionTime: '@1m'}]}}\nDeployment ack-system/ack-rds-controller" + up
	}
	checkGeneral(t, map[string]generalCase{
		"deleting":   {database("DB instance in 'deleting' state, cannot be modified or deleted."), "DBInstance:Unknown", "deleting"},
		"backing up": {database("DB instance in 'backing-up' state, cannot be modified or deleted."), "DBInstance:ProviderDeletionFailed", ""},
	})
}

func TestAHealthyYoungDeletionRaisesNoAlarm(t *testing.T) {
	machine := func(age, reason, message, more string) string {
		step := says("type: Deleting, status: 'True', reason: "+reason+", message: "+message, "10s")
		return "Machine n/m {age: " + age + ", cluster: c, " + step + more + "}\nCluster n/c" + capi
	}
	const hook = ", annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}"
	refused := says("type: Ready, status: 'False', message: 'fetch failed: 401 Unauthorized'", "5h")
	source := func(age string) string {
		return "GitRepository.source.toolkit.fluxcd.io n/g {age: " + age + ", finalizers: [finalizers.fluxcd.io], " + refused + "}\nDeployment flux-system/source-controller" + up
	}
	checkGeneral(t, map[string]generalCase{
		"a drain":                   {machine("20s", "DrainingNode", "Drain not completed yet", ""), "(Machine:Unknown)", ""},
		"one that lasts":            {machine("1h", "DrainingNode", "Drain not completed yet", ""), "Machine:DrainBlocked", ""},
		"one that a budget refuses": {machine("20s", "DrainingNode", "it would violate a disruption budget", ""), "(Machine:DrainBlocked)", ""},
		"a detach":                  {machine("20s", "WaitingForVolumeDetach", "waiting", ""), "(Machine:Unknown)", ""},
		"the control plane's hook":  {machine("20s", "WaitingForPreTerminateHook", "waiting", hook), "(Machine:Unknown)", ""},
		"an old error, at first":    {strings.Replace(boxWith(refused), "age: 1h", "age: 5s", 1) + operator, "(Box:Unknown)", ""},
		"and after a pass":          {strings.Replace(boxWith(refused), "age: 1h", "age: 2m", 1) + operator, "(Box:CredentialsInvalid)", ""},
		"a source that never came":  {source("2m"), "(GitRepository:Unknown)", ""},
		"which is a lead if stuck":  {source("1h"), "GitRepository:CredentialsInvalid?", ""},
	})
}

func TestACodeInOneCaseIsStillThrottling(t *testing.T) {
	failing := func(code string) string {
		return azureMachine + ", " + says("type: VMRunning, status: 'False', reason: DeletionFailed, message: 'failed to delete: "+code+"'", "5m") + "}" + azureCluster + login + capz
	}
	checkGeneral(t, map[string]generalCase{
		"lower":   {failing("toomanyrequests"), "AzureMachine:ProviderDeletionFailed", "is throttling"},
		"upper":   {failing("SERVICEUNAVAILABLE"), "AzureMachine:ProviderDeletionFailed", "is throttling"},
		"another": {failing("conflict"), "AzureMachine:ProviderDeletionFailed", "!is throttling"},
	})
}

func TestAControllerThatHasJustStartedGetsItsTime(t *testing.T) {
	started := func(age string) string {
		return "MachineSet n/s {age: 1h}\nLease capi-system/controller-leader-election-capi {spec: {holderIdentity: a, leaseDurationSeconds: 15, renewTime: '@2h'}}\n" +
			"Deployment capi-system/capi-controller-manager {status: {availableReplicas: 1, conditions: [{type: Available, status: 'True', lastTransitionTime: '@" + age + "'}]}}"
	}
	checkGeneral(t, map[string]generalCase{
		"a moment ago":               {started("10s"), "(MachineSet:Unknown)", "has just started"},
		"but it has never led since": {started("10m"), "MachineSet:ControllerAbsent", "Restart it"},
	})
}
