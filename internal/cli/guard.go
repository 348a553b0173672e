package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/teardown/teardown/internal/guard"
	"github.com/teardown/teardown/internal/kube"
)

// manifest is a list of objects as kubectl apply takes it.
type manifest struct {
	metav1.TypeMeta `json:",inline"`
	Items           []runtime.Object `json:"items"`
}

func (a *app) guardCommand() *cobra.Command {
	var action, output string
	command := &cobra.Command{
		Use: "guard", Short: "Print admission policies that refuse a delete which would make a cluster hang",
		Long: `Prints ValidatingAdmissionPolicies and their bindings, for the kinds that this cluster serves.
It changes nothing itself.

They refuse the delete of a Namespace that holds a cluster, of a Secret or identity that a
cluster still uses, and of a cluster marked teardown.dev/protect. The annotation
teardown.dev/allow-delete=true on an object lets its delete through.

They fail open, and need no running process. What they cannot cover is listed on stderr.`,
		Example: a.examples(`
# Install or upgrade the guard
teardown guard | kubectl apply -f -

# Only warn of such deletes
teardown guard --action warn | kubectl apply -f -`),
		Args: checked(cobra.NoArgs), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.printGuard(command.Context(), guard.Action(action), output)
		},
	}
	addChoice(command, &action, "action", "", "What the API server does about such a delete", string(guard.Deny), string(guard.Warn))
	addChoice(command, &output, "output", "o", "Output format", "yaml", "json")
	return command
}

func (a *app) printGuard(ctx context.Context, action guard.Action, output string) error {
	rules, err := a.catalog()
	if err != nil {
		return err
	}
	c, err := a.connect(ctx, "")
	if errors.Is(err, errNoKubeconfig) {
		return errors.New("no kubeconfig was found; set KUBECONFIG or pass --kubeconfig, since the policies depend on what a cluster serves")
	} else if err != nil {
		return err
	}
	api := c.Client().API()
	if api.Resources[guard.PolicyKind].Version != "v1" {
		return fmt.Errorf("%s does not serve %s v1; the guard needs Kubernetes 1.30 or later", c.Client().Server(), guard.PolicyKind.Kind)
	}
	policies, gaps := guard.Generate(rules, api.Resources)
	for _, group := range slices.Sorted(maps.Keys(api.Broken)) {
		a.warn("API group %s is unavailable, so its kinds have no policy: %s", group, api.Broken[group])
	}
	if len(policies) == 0 {
		return fmt.Errorf("%s serves no kind of cluster, so there is nothing to guard; check the context, or pass --rules for your provider", c.Client().Server())
	}
	list, err := guardManifest(ctx, c.Client(), policies, action)
	if err != nil {
		return err
	}
	for _, gap := range gaps {
		a.note("%s", gap)
	}
	a.note("a policy cannot see a user in another namespace than its Secret or identity; teardown check covers all that the guard does not")
	return a.print(output, list, nil)
}

func guardManifest(ctx context.Context, client *kube.Client, policies []guard.Policy, action guard.Action) (manifest, error) {
	list := manifest{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "List"}}
	for _, policy := range policies {
		version, err := client.StoredVersion(ctx, policy.For.Kind)
		if err != nil {
			return list, fmt.Errorf("find the stored version of %s: %w", policy.For.Kind, err)
		}
		list.Items = append(list.Items, policy.Object(version), policy.Binding(action))
	}
	return list, nil
}
