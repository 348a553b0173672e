package remote

import (
	"context"
	"fmt"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/internal/workload"
)

// BlockerName is the ValidatingWebhookConfiguration that keeps workloads from making new cloud resources.
const BlockerName = "teardown-block-cloud-resources"

// blocker is a webhook with no server behind it, which unlike an admission policy
// works on every Kubernetes version. It lets two things through that HyperShift's
// stops: Pods, because a CSI or cloud controller that restarts is needed to delete
// anything; and PersistentVolumes, because a disk that was being made would leak unseen.
func blocker() *admissionv1.ValidatingWebhookConfiguration {
	creates := func(group string, resources ...string) admissionv1.RuleWithOperations {
		return admissionv1.RuleWithOperations{
			Operations: []admissionv1.OperationType{admissionv1.Create},
			Rule:       admissionv1.Rule{APIGroups: []string{group}, APIVersions: []string{"*"}, Resources: resources},
		}
	}
	return &admissionv1.ValidatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: BlockerName},
		Webhooks: []admissionv1.ValidatingWebhook{{
			// The name is what a workload sees in its error.
			Name: "cluster-is-being-deleted.teardown.dev",
			ClientConfig: admissionv1.WebhookClientConfig{
				Service: &admissionv1.ServiceReference{Namespace: metav1.NamespaceSystem, Name: BlockerName},
			},
			Rules: []admissionv1.RuleWithOperations{
				creates("", "services", "persistentvolumeclaims"),
				creates(workload.IngressControllerKind.Group, "ingresscontrollers"),
				creates(workload.IngressKind.Group, "ingresses"),
				creates(workload.GatewayKind.Group, "gateways"),
				creates(workload.SnapshotKind.Group, "volumesnapshots"),
			},
			// Before Kubernetes 1.28 this is dropped, and every new Service is refused.
			MatchConditions: []admissionv1.MatchCondition{{
				Name:       "cloud-resources-only",
				Expression: `request.resource.resource != "services" || object.spec.type == "LoadBalancer"`,
			}},
			FailurePolicy:           new(admissionv1.Fail),
			SideEffects:             new(admissionv1.SideEffectClassNone),
			TimeoutSeconds:          new(int32(1)),
			AdmissionReviewVersions: []string{"v1"},
		}},
	}
}

// block reports whether it had to create the blocker, which takes a moment to come into force.
func (c *Client) block(ctx context.Context) (created bool, err error) {
	webhooks := c.server.AdmissionregistrationV1().ValidatingWebhookConfigurations()
	_, err = webhooks.Get(ctx, BlockerName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		created = true
		_, err = webhooks.Create(ctx, blocker(), metav1.CreateOptions{FieldManager: fieldManager})
	}
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return false, fmt.Errorf("blocking new cloud resources: %w", classify(err))
	}
	return created, nil
}

func (c *Client) unblock(ctx context.Context) error {
	err := c.server.AdmissionregistrationV1().ValidatingWebhookConfigurations().Delete(ctx, BlockerName, metav1.DeleteOptions{})
	return failed(classify(client.IgnoreNotFound(err)), "deleting ValidatingWebhookConfiguration", BlockerName)
}
