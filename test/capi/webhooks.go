package capi

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/cluster-api/controllers/clustercache"
	"sigs.k8s.io/cluster-api/core/webhooks/admission"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

var hooked = []schema.GroupVersionKind{kinds.Cluster, kinds.MachineDeployment, kinds.MachineSet, kinds.Machine}

func (c *Controllers) addWebhooks(guests clustercache.ClusterCache) error {
	m := c.Manager
	return errors.Join(
		(&admission.Cluster{Client: m.GetClient(), ClusterCacheReader: guests}).SetupWebhookWithManager(m),
		(&admission.MachineDeployment{}).SetupWebhookWithManager(m),
		(&admission.MachineSet{}).SetupWebhookWithManager(m),
		(&admission.Machine{}).SetupWebhookWithManager(m))
}

// RegisterWebhooks points the API server at the webhooks of a started manager,
// and waits until it calls them.
func (c *Controllers) RegisterWebhooks(ctx context.Context) error {
	started := c.Manager.GetWebhookServer().StartedChecker()
	if err := await(ctx, func(context.Context) error { return started(nil) }); err != nil {
		return fmt.Errorf("wait for Cluster API's webhook server: %w", err)
	}
	if err := AddWebhooks(ctx, c.cp, "capi-webhook-configuration", c.webhookPort, hooked...); err != nil {
		return err
	}
	return await(ctx, c.defaultsApply)
}

// AddWebhooks sends each create and update of these kinds to the paths that
// controller-runtime serves on a loopback port. The webhooks fail closed.
func AddWebhooks(ctx context.Context, cp *controlplane.ControlPlane, configuration string, port int, hooked ...schema.GroupVersionKind) error {
	meta := metav1.ObjectMeta{Name: configuration}
	mutating := &admissionv1.MutatingWebhookConfiguration{ObjectMeta: meta}
	validating := &admissionv1.ValidatingWebhookConfiguration{ObjectMeta: meta}
	for _, kind := range hooked {
		name := strings.ToLower(kind.Kind)
		rules := []admissionv1.RuleWithOperations{{
			Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
			Rule:       admissionv1.Rule{APIGroups: []string{kind.Group}, APIVersions: []string{kind.Version}, Resources: []string{name + "s"}},
		}}
		at := func(verb string) admissionv1.WebhookClientConfig {
			url := fmt.Sprintf("https://127.0.0.1:%d/%s-%s-%s-%s", port, verb, strings.ReplaceAll(kind.Group, ".", "-"), kind.Version, name)
			return admissionv1.WebhookClientConfig{URL: &url, CABundle: cp.Config.CAData}
		}
		none, versions, timeout := new(admissionv1.SideEffectClassNone), []string{"v1"}, new(int32(30))
		mutating.Webhooks = append(mutating.Webhooks, admissionv1.MutatingWebhook{
			Name: "default." + name + "." + kind.Group, ClientConfig: at("mutate"), Rules: rules,
			SideEffects: none, AdmissionReviewVersions: versions, TimeoutSeconds: timeout,
		})
		validating.Webhooks = append(validating.Webhooks, admissionv1.ValidatingWebhook{
			Name: "validation." + name + "." + kind.Group, ClientConfig: at("validate"), Rules: rules,
			SideEffects: none, AdmissionReviewVersions: versions, TimeoutSeconds: timeout,
		})
	}
	return errors.Join(cp.Client.Create(ctx, validating), cp.Client.Create(ctx, mutating))
}

func (c *Controllers) defaultsApply(ctx context.Context) error {
	probe := standin.New(kinds.Machine, "default", "probe")
	standin.Set(probe, map[string]any{
		"clusterName":       "probe",
		"bootstrap":         map[string]any{"dataSecretName": "probe"},
		"infrastructureRef": map[string]any{"apiGroup": kinds.Azure.Machine().Group, "kind": "AzureMachine", "name": "probe"},
	}, "spec")
	if err := c.cp.Client.Create(ctx, probe, client.DryRunAll); err != nil {
		return err
	}
	if probe.GetLabels()[kinds.CAPI+"cluster-name"] == "" {
		return errors.New("the API server does not call Cluster API's webhooks")
	}
	return nil
}

func await(ctx context.Context, ready func(context.Context) error) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, 2*time.Minute, true, func(ctx context.Context) (bool, error) {
		last = ready(ctx)
		return last == nil, nil
	})
	return errors.Join(err, last)
}
