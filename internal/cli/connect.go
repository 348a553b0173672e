package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/user"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record/store"
	"github.com/teardown/teardown/internal/source/live"
	"github.com/teardown/teardown/internal/upstream"
)

var errNoKubeconfig = errors.New("no kubeconfig was found; set KUBECONFIG or pass --kubeconfig, or read a dump with -f")

// cluster is a connection to a management cluster.
type cluster struct {
	*live.Cache
	context string
	// namespace is the one given, or else the context's.
	namespace string
}

// restConfig loads the given context, or the one that the flags name.
func (a *app) restConfig(context string) (config *rest.Config, name, namespace string, err error) {
	loader := a.kubeconfig.ToRawKubeConfigLoader()
	raw, err := loader.RawConfig()
	if err != nil {
		return nil, "", "", fmt.Errorf("read the kubeconfig: %w", err)
	}
	if context != "" {
		overrides := &clientcmd.ConfigOverrides{}
		overrides.AuthInfo.Impersonate, overrides.AuthInfo.ImpersonateGroups = *a.kubeconfig.Impersonate, *a.kubeconfig.ImpersonateGroup
		overrides.Context.Namespace, overrides.Timeout = *a.kubeconfig.Namespace, *a.kubeconfig.Timeout
		loader = clientcmd.NewNonInteractiveClientConfig(raw, context, overrides, loader.ConfigAccess())
	}
	name = cmp.Or(context, *a.kubeconfig.Context, raw.CurrentContext)
	config, err = loader.ClientConfig()
	// With nothing configured, client-go falls back to localhost:8080.
	if name == "" && *a.kubeconfig.APIServer == "" && *a.kubeconfig.ClusterName == "" && (err != nil || config.BearerTokenFile == "") {
		return nil, "", "", errNoKubeconfig
	}
	if err != nil {
		return nil, "", "", fmt.Errorf("read the kubeconfig: %w; kubectl config get-contexts lists the contexts", err)
	}
	namespace, _, err = loader.Namespace()
	return config, name, namespace, err
}

func (a *app) connect(ctx context.Context, context string) (*cluster, error) {
	config, name, namespace, err := a.restConfig(context)
	if err != nil {
		return nil, err
	}
	client, err := kube.Connect(ctx, config, a.concurrency)
	if err != nil {
		return nil, advise(err)
	}
	return &cluster{Cache: live.NewCache(client, upstream.InClusterGroups), context: name, namespace: namespace}, nil
}

var errCredentialsRefused = errors.New("the server does not accept your credentials, which may have expired; log in again")

const askForTheRight = "; ask for that right, or use another --context"

// advise turns the errors that everyone meets into one line that says what to do.
func advise(err error) error {
	var request *url.Error
	var certificate *tls.CertificateVerificationError
	var network net.Error
	switch {
	case apierrors.IsUnauthorized(err):
		return errCredentialsRefused
	case apierrors.IsForbidden(err):
		return errors.New(err.Error() + askForTheRight)
	case !errors.As(err, &request):
		return err
	}
	server := request.URL
	if parsed, parseErr := url.Parse(server); parseErr == nil {
		server = parsed.Scheme + "://" + parsed.Host
	}
	switch cause := request.Err.Error(); {
	case strings.Contains(cause, "getting credentials"):
		return fmt.Errorf("cannot log in to %s: %s; log in again", server, strings.SplitN(cause, "\n", 2)[0])
	case errors.As(err, &certificate):
		return fmt.Errorf("cannot trust %s: %s; check the kubeconfig's certificate authority", server, cause)
	case errors.As(err, &network):
		return fmt.Errorf("cannot reach %s: %s; check the network and --context", server, cause)
	default:
		return err
	}
}

// actor says who is acting: the local user, and the name that the cluster knows them by.
func actor(ctx context.Context, c *cluster) string {
	local := "unknown"
	if current, err := user.Current(); err == nil {
		local = current.Username
	}
	if host, err := os.Hostname(); err == nil {
		local += "@" + host
	}
	if c != nil {
		if name := c.Client().User(ctx); name != "" {
			return name + " (" + local + ")"
		}
	}
	return local
}

// openRecords returns the record folder, joined with the cluster's records where it has the CRD. c may be nil.
func openRecords(dir string, c *cluster, clusterID string, warn func(format string, args ...any)) (store.Store, error) {
	if dir == "" {
		var err error
		if dir, err = store.DefaultDir(); err != nil {
			return nil, err
		}
	}
	files := store.Files{Dir: dir}
	if c == nil || !(store.API{Client: c.Client()}).Installed() {
		return files, nil
	}
	return &store.Both{
		Files: files, API: store.API{Client: c.Client()}, Server: c.Client().Server(), ClusterID: clusterID,
		Warn: func(err error) { warn("records are kept in files only: %v", err) },
	}, nil
}
