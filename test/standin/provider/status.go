package provider

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// Mode is what the cloud answers to a delete. Each platform reports a failure
// in its own spelling: Azure DeletionFailed, AWS DeletingFailed, OpenStack on
// the OpenStackServer; GCP, KubeVirt and Agent not at all.
type Mode int

// The modes.
const (
	Healthy     Mode = iota
	Forbidden        // 403
	Throttled        // 429
	Unavailable      // 503
	// Silent hangs and writes nothing, as CAPA does with a revoked key or without its identity's Secret.
	Silent
)

// instanceCondition holds the platforms that have one.
var instanceCondition = map[kinds.Platform]string{
	kinds.Azure: "VMRunning", kinds.AWS: "InstanceReady", kinds.OpenStack: "InstanceReady", kinds.PowerVS: "InstanceReady",
}

// Provisioned reports whether an infrastructure machine is ready.
func Provisioned(o *standin.Object) bool {
	ready, _, _ := unstructured.NestedBool(o.Object, "status", "ready")
	return ready
}

// PutRunning gives a machine, in memory, the status of a running one.
func PutRunning(p kinds.Platform, o *standin.Object) {
	standin.Set(o, true, "status", "ready")
	if instance := instanceCondition[p]; instance != "" {
		standin.PutConditions(o, standin.Condition{Type: "Ready", Status: "True"}, standin.Condition{Type: instance, Status: "True"})
	}
	switch p {
	case kinds.Azure:
		standin.Set(o, "Succeeded", "status", "vmState")
		for _, service := range []string{"AvailabilitySetReady", "DisksReady", "NetworkInterfacesReady"} {
			standin.PutConditions(o, standin.Condition{Type: service, Status: "True"})
		}
	case kinds.AWS:
		standin.Set(o, "running", "status", "instanceState")
		standin.PutConditions(o, standin.Condition{Type: "SecurityGroupsReady", Status: "True"})
	case kinds.OpenStack, kinds.PowerVS:
		standin.Set(o, lastSegment(standin.Text(o, "spec", "providerID")), "status", "instanceID")
	}
}

// PutDeleting gives a machine, in memory, the conditions of a delete that has
// not ended: in progress if the behaviour is healthy, else failed.
func (b Behaviour) PutDeleting(p kinds.Platform, o *standin.Object) {
	c := standin.Condition{Type: instanceCondition[p], Status: "False", Reason: "Deleting", Severity: "Info"}
	if c.Type == "" || b.Mode == Silent {
		return
	}
	if b.Mode != Healthy {
		text := cmp.Or(b.Message, b.Mode.text(p, o))
		switch p {
		case kinds.Azure:
			c.Reason, c.Severity, c.Message = "DeletionFailed", "Error", "virtualmachine failed to delete. err: "+text
		case kinds.AWS:
			c.Reason, c.Severity, c.Message = "DeletingFailed", "Warning", fmt.Sprintf("failed to terminate instance with id %q: %s", instanceID(o), text)
		case kinds.OpenStack:
			c.Reason, c.Severity, c.Message = "InstanceDeleteFailed", "Error", "Deleting instance failed: "+text
		default:
			c.Severity, c.Message = "Warning", "failed to delete instance: "+text
		}
	}
	if p == kinds.AWS {
		putAWSMachine(o, c)
		return
	}
	summary := c
	summary.Type = "Ready"
	standin.PutConditions(o, summary, c)
}

func (m Mode) text(p kinds.Platform, o *standin.Object) string {
	answer := map[Mode]struct{ status, azure, aws, detail string }{
		Forbidden:   {"403 Forbidden", "AuthorizationFailed", "UnauthorizedOperation", "The client does not have authorization to perform this action."},
		Throttled:   {"429 Too Many Requests", "TooManyRequests", "RequestLimitExceeded", "The request is being throttled."},
		Unavailable: {"503 Service Unavailable", "ServiceUnavailable", "Unavailable", "The service is unavailable now."},
	}[m]
	code := answer.status[:3]
	switch p {
	case kinds.Azure:
		const rule = "--------------------------------------------------------------------------------"
		return fmt.Sprintf("failed to delete resource %s (service: virtualmachine): DELETE https://management.azure.com%s\n%s\nRESPONSE %s: %s\nERROR CODE: %s\n%[3]s\n{\"error\":{\"code\":%[6]q,\"message\":%q}}\n%[3]s\n",
			o.GetName(), armID(standin.Text(o, "spec", "providerID")), rule, code, answer.status, answer.azure, answer.detail)
	case kinds.AWS:
		return fmt.Sprintf("operation error EC2: TerminateInstances, https response error StatusCode: %s, api error %s: %s", code, answer.aws, answer.detail)
	}
	return answer.status + ": " + answer.detail
}
