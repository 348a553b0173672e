package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/user"
	"slices"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/leaks/listing"
	"github.com/teardown/teardown/internal/source/live"
)

var errNoKubeconfig = errors.New("no kubeconfig was found; set KUBECONFIG or pass --kubeconfig, or read a dump with -f")

// cluster is a connection to a management cluster.
type cluster struct {
	*live.Cache
	context string
	// namespace is the one given, or else the context's.
	namespace string
}

// connector reaches management clusters through the user's kubeconfig.
type connector struct {
	kubeconfig *genericclioptions.ConfigFlags
	// connection holds the flags of kubeconfig, to see which were given.
	connection *pflag.FlagSet
	// concurrency bounds the requests in flight to each API server.
	concurrency int
}

func (k *connector) addConnectionFlags(flags *pflag.FlagSet) {
	k.kubeconfig, k.connection = genericclioptions.NewConfigFlags(true), flags
	k.kubeconfig.AddFlags(flags)
	flags.VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = !slices.Contains([]string{"kubeconfig", "context", "namespace", "as"}, flag.Name)
	})
	flags.IntVar(&k.concurrency, "concurrency", kube.DefaultConcurrency, fmt.Sprintf(
		"Most requests in flight to an API server; halved on each 429. Unless it is given, it rises up to %d while the server keeps up", kube.MostConcurrency))
}

// connectionArgs repeats the flags that lead to the given context, or to the one that they name. Credentials are never repeated.
func (k *connector) connectionArgs(context string) (args []string) {
	for _, name := range []string{"kubeconfig", "context", "cluster", "user", "server", "certificate-authority", "as"} {
		if flag := k.connection.Lookup(name); name == "context" && context != "" {
			args = append(args, "--context", context)
		} else if flag.Changed {
			args = append(args, "--"+name, flag.Value.String())
		}
	}
	for _, group := range *k.kubeconfig.ImpersonateGroup {
		args = append(args, "--as-group", group)
	}
	return args
}

// restConfig loads the given context, or the one that the flags name.
func (k *connector) restConfig(context string) (config *rest.Config, name, namespace string, err error) {
	loader := k.kubeconfig.ToRawKubeConfigLoader()
	raw, err := loader.RawConfig()
	if err != nil {
		return nil, "", "", fmt.Errorf("read the kubeconfig: %w", err)
	}
	if context != "" {
		overrides := &clientcmd.ConfigOverrides{}
		overrides.AuthInfo.Impersonate, overrides.AuthInfo.ImpersonateGroups = *k.kubeconfig.Impersonate, *k.kubeconfig.ImpersonateGroup
		overrides.Context.Namespace, overrides.Timeout = *k.kubeconfig.Namespace, *k.kubeconfig.Timeout
		loader = clientcmd.NewNonInteractiveClientConfig(raw, context, overrides, loader.ConfigAccess())
	}
	name = cmp.Or(context, *k.kubeconfig.Context, raw.CurrentContext)
	config, err = loader.ClientConfig()
	// With nothing configured, client-go falls back to localhost:8080.
	if name == "" && *k.kubeconfig.APIServer == "" && *k.kubeconfig.ClusterName == "" && (err != nil || config.BearerTokenFile == "") {
		return nil, "", "", errNoKubeconfig
	}
	if err != nil {
		return nil, "", "", fmt.Errorf("read the kubeconfig: %w; kubectl config get-contexts lists the contexts", err)
	}
	namespace, _, err = loader.Namespace()
	return config, name, namespace, err
}

func (k *connector) connect(ctx context.Context, context string) (*cluster, error) {
	config, name, namespace, err := k.restConfig(context)
	if err != nil {
		return nil, err
	}
	bound := 0
	if k.connection.Changed("concurrency") {
		bound = k.concurrency
	}
	client, err := kube.Connect(ctx, config, bound)
	if err != nil {
		return nil, advise(err)
	}
	return &cluster{Cache: live.NewCache(client), context: name, namespace: namespace}, nil
}

// reach connects to a management cluster that may be down.
func (k *connector) reach(ctx context.Context, kubeContext string) (*cluster, listing.Management, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	c, err := k.connect(ctx, kubeContext)
	if err != nil {
		return nil, listing.Management{}, err
	}
	return c, listing.Management{Server: c.Client().Server(), ID: c.Client().ClusterID(ctx)}, nil
}

// contextsAt returns the kubeconfig's contexts that lead to a server.
func (k *connector) contextsAt(server string) (names []string) {
	raw, _ := k.kubeconfig.ToRawKubeConfigLoader().RawConfig() // a kubeconfig that cannot be read has none
	for _, name := range slices.Sorted(maps.Keys(raw.Contexts)) {
		if cluster := raw.Clusters[raw.Contexts[name].Cluster]; cluster != nil && cluster.Server == server {
			names = append(names, name)
		}
	}
	return names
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

func (c *cluster) readSecret(ctx context.Context, name string) (map[string][]byte, error) {
	secret, err := c.Client().Secret(ctx, c.namespace, name)
	if err != nil {
		return nil, fmt.Errorf("in namespace %s: %w", c.namespace, err)
	}
	return secret.Data, nil
}
