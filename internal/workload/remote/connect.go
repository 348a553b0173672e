// Package remote reaches a workload cluster, reads what the rules of package workload need, and carries out what they decide.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/workload"
)

const (
	managementTimeout = time.Minute
)

// Access says how to reach a workload cluster.
type Access struct {
	Management *kube.Client
	// KubeconfigFile is --guest-kubeconfig. When it is empty, the target's Secrets are used.
	KubeconfigFile string
	// Timeout bounds each request to the workload cluster; zero means DefaultTimeout.
	Timeout time.Duration
}

// Client works on one workload cluster. It is safe for concurrent use.
type Client struct {
	target            workload.Target
	guest, management *server
	// The UIDs of the two kube-system namespaces, empty where one could not be read.
	guestID, managementID types.UID
}

// Connect reaches the target's workload cluster and changes nothing. It returns an
// *UnreachableError when there is no kubeconfig or no answer, and a *RefusedError
// for an unsafe Secret or a file that cannot be matched to the target.
func Connect(ctx context.Context, access Access, target workload.Target) (*Client, error) {
	if target.Top() == nil {
		return nil, &workload.UnreachableError{Reason: "there is no HostedCluster or Cluster to find it by"}
	}
	management, err := newServer(access.Management.Config(), managementTimeout)
	if err != nil {
		return nil, fmt.Errorf("connecting to the management cluster: %w", err)
	}
	c := &Client{target: target, management: management}
	access.Timeout = cmp.Or(access.Timeout, workload.DefaultTimeout)
	if access.KubeconfigFile != "" {
		err = c.connectByFile(ctx, access)
	} else {
		err = c.connectBySecret(ctx, access.Timeout)
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	// An unread id only stops clean-up; see IsManagement.
	c.managementID, _ = management.id(ctx)
	return c, nil
}

// IsManagement reports whether the workload cluster is the management cluster
// itself, or cannot be told apart from it.
func (c *Client) IsManagement() bool {
	return c.guestID == "" || c.managementID == "" || c.guestID == c.managementID
}

func (c *Client) connectBySecret(ctx context.Context, timeout time.Duration) error {
	var reasons, missing []string
	// The Secrets mostly hold one address, and a dead one is worth one time-out.
	silent := sets.New[string]()
	for _, secret := range kubeconfigSecrets(c.target) {
		config, err := c.readSecret(ctx, secret)
		var refused *workload.RefusedError
		switch {
		case errors.As(err, &refused):
			return workload.Refuse("%s %s", secret, refused.Reason)
		case apierrors.IsNotFound(err):
			missing = append(missing, secret.String())
		case err != nil:
			reasons = append(reasons, fmt.Sprintf("%s: %v", secret, err))
		case !silent.Has(config.Host):
			start := time.Now()
			failure := c.dial(ctx, config, timeout)
			if failure == nil {
				return nil
			}
			if time.Since(start) >= timeout {
				silent.Insert(config.Host)
			}
			reasons = append(reasons, fmt.Sprintf("%s (using %s)", failure.Reason, secret))
		}
	}
	none := len(reasons) == 0
	if none {
		reasons = []string{"found no " + strings.Join(missing, " or ")}
	}
	return &workload.UnreachableError{Reason: strings.Join(reasons, "; ") + "; --guest-kubeconfig gives another way in", NoKubeconfig: none}
}

func (c *Client) readSecret(ctx context.Context, at kubeconfigSecret) (*rest.Config, error) {
	secret, err := c.management.CoreV1().Secrets(at.namespace).Get(ctx, at.name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	owns := func(owner metav1.OwnerReference) bool { return owner.Name == at.owner }
	if at.owner != "" && !slices.ContainsFunc(secret.OwnerReferences, owns) {
		return nil, errors.New("not owned by this cluster's HostedControlPlane")
	}
	return parseUntrusted(secret.Data[at.key])
}

func (c *Client) dial(ctx context.Context, config *rest.Config, timeout time.Duration) *workload.UnreachableError {
	guest, err := newServer(config, timeout)
	if err != nil {
		return &workload.UnreachableError{Reason: "the kubeconfig's address, certificates or credentials are not usable"}
	}
	id, err := guest.id(ctx)
	var failure *workload.UnreachableError
	if errors.As(classify(err), &failure) {
		return failure
	}
	c.guest, c.guestID = guest, id
	return nil
}

func (c *Client) connectByFile(ctx context.Context, access Access) error {
	config, err := loadFile(access.KubeconfigFile)
	if err != nil {
		return workload.Refuse("--guest-kubeconfig %s: %v", access.KubeconfigFile, err)
	}
	if failure := c.dial(ctx, config, access.Timeout); failure != nil {
		return failure
	}
	id := workload.Identity{FileCA: authorities(config), TargetCA: sets.New[string]()}
	id.Cluster = c.target.ClusterName()
	management := access.Management.Config()
	if err := rest.LoadTLSFiles(management); err != nil {
		return fmt.Errorf("reading the management cluster's CA: %w", err)
	}
	id.ManagementCA = authorities(management)

	// Evidence that cannot be read is left out, and so matches nothing.
	for _, secret := range kubeconfigSecrets(c.target) {
		if known, err := c.readSecret(ctx, secret); err == nil {
			id.TargetCA = id.TargetCA.Union(authorities(known))
		}
	}
	if id.Nodes, err = c.nodes(ctx); unreachable(err) {
		return err
	}
	id.Fleet, _ = c.readFleet(ctx)

	if why := id.Mismatch(); why != "" {
		return workload.Refuse("--guest-kubeconfig %s cannot be matched to %s: %s; check the file's current context",
			access.KubeconfigFile, c.target.Top(), why)
	}
	return nil
}

func loadFile(path string) (*rest.Config, error) {
	kubeconfig, err := clientcmd.LoadFromFile(path)
	if err != nil {
		var unread *fs.PathError
		if errors.As(err, &unread) {
			return nil, unread.Err
		}
		return nil, errNotAKubeconfig
	}
	if err := clientcmd.ResolveLocalPaths(kubeconfig); err != nil {
		return nil, err
	}
	config, err := restConfig(kubeconfig)
	if err != nil {
		return nil, err
	}
	return config, rest.LoadTLSFiles(config)
}
