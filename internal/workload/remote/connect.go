// Package remote reaches a workload cluster, reads what the rules of package workload need, and carries out what they decide.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/apply"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

const otherWayIn = "; --guest-kubeconfig gives another way in"

// Access says how to reach a workload cluster.
type Access struct {
	Management *kube.Client
	// KubeconfigFile is --guest-kubeconfig. When it is empty, the target's Secrets are used.
	KubeconfigFile string
	// Timeout bounds each try of a request, and Patience the retries. Zero means package workload's default.
	Timeout, Patience time.Duration
	// Needed waits out the Patience even for a cluster that has never answered.
	Needed bool
}

// Client works on one workload cluster. It is safe for concurrent use.
type Client struct {
	target     workload.Target
	server     *server
	management management
	writer     apply.Writer
	ids        workload.ClusterIDs
}

// Connect reaches the target's workload cluster and changes nothing. It returns an
// *UnreachableError when there is no kubeconfig or no answer, and a *RefusedError
// for an unsafe Secret or a file that cannot be matched to the target.
func Connect(ctx context.Context, access Access, target workload.Target) (*Client, error) {
	if target.Top() == nil {
		return nil, &workload.UnreachableError{Reason: "there is no HostedCluster or Cluster to find it by"}
	}
	c := &Client{target: target, management: management{access.Management, target}, writer: apply.Writer{Client: access.Management}}
	var err error
	if access.KubeconfigFile != "" {
		err = c.connectByFile(ctx, access)
	} else {
		err = c.connectBySecret(ctx, access)
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	// An unread id only stops clean-up; see IsManagement.
	c.ids.Management = types.UID(c.management.ClusterID(ctx))
	return c, nil
}

// IsManagement reports whether the workload cluster is the management cluster
// itself, or cannot be told apart from it.
func (c *Client) IsManagement() bool { return !c.ids.Distinct() }

func (c *Client) connectBySecret(ctx context.Context, access Access) error {
	var reasons, missing []string
	// The Secrets mostly hold one address, and a dead one is worth waiting for once.
	silent := sets.New[string]()
	for _, secret := range upstream.KubeconfigSecrets(c.target.Hosted, c.target.ClusterName()) {
		config, err := c.management.kubeconfig(ctx, secret)
		var refused *workload.RefusedError
		switch {
		case errors.As(err, &refused):
			return workload.Refuse("%s %s", secret, refused.Reason)
		case apierrors.IsNotFound(err):
			missing = append(missing, secret.String())
		case err != nil:
			reasons = append(reasons, fmt.Sprintf("%s: %v", secret, err))
		case !silent.Has(config.Host):
			failure := c.dial(ctx, config, access)
			if failure == nil {
				return nil
			}
			if failure.Down {
				silent.Insert(config.Host)
			}
			reasons = append(reasons, fmt.Sprintf("%s (using %s)", failure.Reason, secret))
		}
	}
	none := len(reasons) == 0
	if none {
		reasons = []string{"found no " + strings.Join(missing, " or ")}
	}
	return &workload.UnreachableError{Reason: strings.Join(reasons, "; ") + otherWayIn, NoKubeconfig: none}
}

func (c *Client) dial(ctx context.Context, config *rest.Config, access Access) *workload.UnreachableError {
	reached, err := newServer(config, access)
	if err != nil {
		return &workload.UnreachableError{Reason: "the kubeconfig's address, certificates or credentials are not usable"}
	}
	id, err := reached.id(ctx)
	if failure, ok := errors.AsType[*workload.UnreachableError](err); ok {
		return failure
	}
	c.server, c.ids.Workload = reached, id
	return nil
}

func (c *Client) connectByFile(ctx context.Context, access Access) error {
	config, err := loadFile(access.KubeconfigFile)
	if err != nil {
		return workload.Refuse("--guest-kubeconfig %s: %v", access.KubeconfigFile, err)
	}
	if failure := c.dial(ctx, config, access); failure != nil {
		return failure
	}
	ours := c.management.Config()
	if err := rest.LoadTLSFiles(ours); err != nil {
		return fmt.Errorf("reading the management cluster's CA: %w", err)
	}
	id := workload.Identity{Cluster: c.target.ClusterName(), FileCA: authorities(config), ManagementCA: authorities(ours)}

	// Evidence that cannot be read is left out, and so matches nothing.
	for _, secret := range upstream.KubeconfigSecrets(c.target.Hosted, c.target.ClusterName()) {
		if known, err := c.management.kubeconfig(ctx, secret); err == nil {
			id.TargetCA = id.TargetCA.Union(authorities(known))
		}
	}
	id.Nodes, err = c.nodes(ctx)
	if unreachable(err) {
		return err
	}
	id.Fleet, _ = c.management.fleet(ctx)

	if why := id.Mismatch(); why != "" {
		return workload.Refuse("--guest-kubeconfig %s cannot be matched to %s: %s; check the file's current context",
			access.KubeconfigFile, c.target.Top(), why)
	}
	return nil
}
