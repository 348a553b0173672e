package diagnose_test

import (
	"testing"
	"time"

	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func graph(t *testing.T, text string, forbidden ...string) *waitgraph.Graph {
	t.Helper()
	objects := graphtest.Objects(t, text)
	return waitgraph.Build(graphtest.Live(objects, forbidden...), graphtest.Rules(t), objects[0])
}

func verdict(t *testing.T, text string) string {
	t.Helper()
	g := graph(t, text)
	switch failed, ok := diagnose.Failure(g, g.Target.Object, g.Target.Object.Finalizers[0]); {
	case !ok:
		return "none"
	case failed.Transient:
		return "transient"
	default:
		return "lasting"
	}
}

func TestTransientMessages(t *testing.T) {
	for want, messages := range map[string][]string{
		"transient": {
			"RESPONSE 429: 429 Too Many Requests", "RESPONSE 503: 503", "StatusCode=500 -- Original Error", "status code: 502, request id: a",
			"https response error StatusCode: 400, api error Throttling: Rate exceeded", "api error RequestLimitExceeded: x",
			`{"code": "SubscriptionRequestsThrottled"}`, `Code="InternalServerError"`, "googleapi: Error 503: backend", "but got 504 instead",
			"dial tcp 192.0.2.1:443: connect: connection refused", "context deadline exceeded", "unexpected EOF", "net/http: TLS handshake timeout",
		},
		"lasting": {
			"", "credential rejected", "RESPONSE 403: 403 Forbidden for vm-429-a in rg-503", "failed to delete timeout-test/eof (service: vm): RESPONSE 409",
			`instance "i-0500429" status code: 403, request id: 429f-500`, `failed to delete "timeout": RESPONSE 403`,
			"DELETE https://host.test:443/x?timeout=10s RESPONSE 401", "code 50034: no such user", "error 500-workers is locked",
		},
	} {
		for _, message := range messages {
			if got := verdict(t, failing(message, "1m")); got != want {
				t.Errorf("%q is %s, want %s", message, got, want)
			}
		}
	}
}

func TestFailure(t *testing.T) {
	with := func(kind, more, conditions string) string {
		return kind + " n/m {" + more + "status: {conditions: [" + conditions + "]}}"
	}
	const failed, throttled = "{type: DisksReady, status: 'False', reason: DeletionFailed}", "{type: VMRunning, status: 'False', reason: DeletionFailed, message: RESPONSE 429}"
	for name, test := range map[string][2]string{
		"one lasting among transient":  {with("AzureMachine", "", throttled+","+failed), "lasting"},
		"a bare summary of throttling": {with("AzureMachine", "", "{type: Ready, status: 'False', reason: DeletionFailed, message: 0 of 3 completed},"+throttled), "transient"},
		"only the summary":             {with("AzureMachine", "", "{type: Ready, status: 'False', reason: DeletionFailed}"), "lasting"},
		"in progress":                  {with("AzureMachine", "", "{type: VMRunning, status: 'False', reason: Deleting}"), "none"},
		"a stranger's finalizer":       {with("AzureMachine", "finalizers: [acme.test/audit], ", failed), "none"},
		"a Machine's mirror":           {with("Machine", "", failed), "none"},
		"Metal3":                       {with("Metal3Machine", "", failed), "none"},
		"AWS's spelling":               {with("AWSMachine", "", "{type: InstanceReady, status: 'False', reason: DeletingFailed}"), "lasting"},
		"vSphere in progress":          {with("VSphereVM", "", "{type: VirtualMachineProvisioned, status: 'False', reason: Deleting}"), "none"},
		"vSphere failing":              {with("VSphereVM", "", "{type: VirtualMachineProvisioned, status: 'False', reason: Deleting, message: denied}"), "lasting"},
		"an unknown provider":          {with("AcmeMachine.infrastructure.cluster.x-k8s.io", "finalizers: [acmemachine.infrastructure.cluster.x-k8s.io], ", failed), "lasting"},
	} {
		if got := verdict(t, test[0]); got != test[1] {
			t.Errorf("%s: got %s, want %s", name, got, test[1])
		}
	}
}

func TestController(t *testing.T) {
	const hosted = "AzureMachine n/m {age: 1h, annotations: {hypershift.openshift.io/nodePool: a/p}}\n"
	const provider, namespace = "Deployment n/capi-provider", "Namespace n {age: 1h}\n"
	lease := func(name, age string) string {
		return "Lease " + name + " {spec: {holderIdentity: a, leaseDurationSeconds: 60, renewTime: '@" + age + "'}}"
	}
	for name, test := range map[string]struct {
		objects, forbidden string
		state              diagnose.ControllerState
		since              time.Duration
	}{
		"available":                  {hosted + provider + up, "", diagnose.ControllerRunning, 0},
		"unavailable":                {hosted + provider + down, "", diagnose.ControllerAbsent, 30 * time.Minute},
		"missing, whoever else runs": {hosted + capz, "", diagnose.ControllerAbsent, 0},
		"forbidden":                  {hosted + provider + down, "Deployment", diagnose.ControllerUnknown, 0},
		"unready but leading":        {hosted + provider + down + lease("n/controller-leader-election-capz", "5s"), "", diagnose.ControllerRunning, 0},
		"unready but reporting":      {hosted + provider + down + event("AzureMachine", "m", "Error deleting AzureMachine", "x", "10s"), "", diagnose.ControllerRunning, 0},
		"ready but hung":             {hosted + provider + up + lease("n/controller-leader-election-capz", "15m"), "", diagnose.ControllerAbsent, 15 * time.Minute},
		"changing leaders":           {hosted + provider + up + lease("n/controller-leader-election-capz", "90s"), "", diagnose.ControllerRunning, 0},
		"built in":                   {namespace, "", diagnose.ControllerRunning, 0},
		"built in and stale":         {namespace + lease("kube-system/kube-controller-manager", "1h"), "", diagnose.ControllerAbsent, time.Hour},
		"unlisted and not found":     {box + "Deployment shop/web" + up, "", diagnose.ControllerUnknown, 0},
	} {
		g := graph(t, test.objects, test.forbidden)
		got := diagnose.Controller(g, g.Target.Object, g.Target.Object.AllFinalizers()[0], graphtest.Now)
		var since time.Time
		if test.since > 0 {
			since = graphtest.Now.Add(-test.since)
		}
		if got.State != test.state || !got.Since.Equal(since) {
			t.Errorf("%s: state %d since %s, want %d since %s", name, got.State, got.Since, test.state, since)
		}
	}
}
