# The words of errors that belong to no one cloud. A cloud's own codes are in its file.
#
# Plain words match in a sentence and in a code: "in use" finds ResourceInUse and
# resource_in_use. A code matches only a code. "a|b" is either word, and "..." is
# up to five words of the same clause.
apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Any
errors:
  # Throttling or an outage. It withholds the grounds to abandon a machine, as the next two do.
  transient:
    phrases:
      - throttled|throttling|ratelimited|rate-limited
      - too many requests
      # Some services write their codes in one case.
      - toomanyrequests|ratelimitexceeded|requestlimitexceeded|serviceunavailable|internalservererror|gatewaytimeout
      - rate exceeded|limit|limited|limiting
      - rate limit exceeded|reached
      - service|temporarily unavailable
      - internal server error
      - bad gateway
      - try again later
      - context canceled
      - server is busy|overloaded
      - another operation|update is|was ... progress
      - TooManyRequests
      - RateLimitExceeded
      - RateLimitReached
      - RequestsThrottled
      - ServiceUnavailable
      - InternalServerError
      - InternalError
      - GatewayTimeout
      - ServerTimeout
      - RequestTimeout
      - ServerBusy
      - RetryableError
    except:
      - NonRetryableError
      - rate limit rule|rules|policy|policies
  timeout:
    phrases: [timeout, timed out, deadline exceeded]
  noConnection:
    phrases:
      - dial tcp
      - connection refused|reset|lost
      - no such host
      - no route to host
      - network is unreachable
      - broken pipe
      - eof
      - tls handshake

  # Whoever is called does not accept the caller, or does not allow it this.
  refusedCredentials:
    phrases:
      - unauthorized|unauthorised|unauthenticated
      - not authorized|authorised|authenticated
      - permission|permissions|access|authorization denied
      - permission|permissions|access ... is|was denied|revoked
      - access forbidden
      - insufficient|missing permission|permissions|privilege|privileges|scope|scopes
      - insufficient authentication|access scopes|rights
      - not have|has ... permission|permissions|privilege|privileges|authorization
      - doesn't|don't have ... permission|permissions|privilege|privileges|authorization
      - lacks ... permission|permissions|privilege|privileges
      - no permission|permissions
      - permission check failed
      - must be owner|superuser
      - authentication|authorization|auth|login|logon|signin failed|failure|error|required|rejected
      - failed authentication|login
      - failed|unable to authenticate|authorize|login
      - failed|unable to log|sign in
      - cannot|can't authenticate|login
      - could not authenticate|login
      - could not be authenticated
      - requires authentication
      - invalid|expired|revoked|bad|wrong|incorrect|rejected credential|credentials|creds|token|password|login|apikey|jwt
      - invalid|expired|revoked|bad|wrong|incorrect ... credential|credentials|password
      - invalid|expired|revoked|bad|wrong|incorrect api|access|auth|authentication|bearer|refresh|session|security|client|oauth|account|service|vault token|key|secret
      - invalid|failed authentication|auth
      - credential|credentials|creds|token|password|apikey|jwt|session invalid|expired|revoked|rejected|incorrect|refused
      - credential|credentials|creds|token|password|apikey|jwt ... is|are|was|were|has|have|been invalid|expired|revoked|rejected|incorrect|wrong|disabled
      - credential|credentials|token|password|apikey|jwt ... not|longer valid|active|accepted
      - api|access|account|secret key|keys|secret invalid|expired|revoked|disabled
      - api|access|account|client key|keys|secret ... is|are|was|has|have|been invalid|expired|revoked|disabled|incorrect
      - api|access key ... not valid|found|exist
      - api key could not be found
      - session is|has expired
      - account|user is|was|been locked|disabled|suspended
      - account|user has been locked|disabled|suspended
      - no valid credential|credentials
      - failed|unable to retrieve|refresh|validate|verify ... credentials
      - cannot fetch token
      - provide credentials
      - invalid_grant
      - invalid_client
      - unauthorized_client
      - WRONGPASS
      - NOAUTH
    except:
      # These tokens are no credentials.
      - invalid|expired|bad ... continue|continuation|pagination|page|next|idempotency|bootstrap|join token
      - continue|continuation|pagination|page|next|idempotency|bootstrap|join token
      - invalid token ... json|yaml|expression|template|position|line
      - InvalidClientRequest

  # A 401 or 403 with these words is not about the credentials.
  otherRefusal:
    phrases:
      - quota|quotas
      - limit exceeded|reached
      - billing

  # Something outside the cluster uses, fills, locks or protects what is to be deleted.
  cloudDependency:
    phrases:
      - in use
      - in-use
      - being|still|currently|already used|referenced
      - is|are used|referenced by|in|as
      - referenced by
      - must remove the reference|references
      - still attached|associated|assigned|mounted|bound|linked|connected|allocated|mapped
      - is|are|being|currently attached to
      - is|are|currently associated with
      - still has|have|contains|contain|holds|references|uses|using|referencing
      - not empty
      - isn't|aren't empty
      - non-empty|nonempty
      - must be empty|emptied|detached|disassociated|unassigned
      - must be deleted|removed first|before
      - must delete|remove|detach ... first|before
      - has|have|contains ... dependencies|dependent|children|child|attachments|snapshots|clones|replicas|members|subnets
      - has|have|contains|with active|attached|associated|existing|nested ... resources|objects|connections|instances|volumes|ports|records|leases|users|sessions|services|endpoints|targets|tasks|subscriptions|consumers|nodes|servers|devices|interfaces
      - contains ... objects|images|resources|records|files|data|tables|items
      - dependent resource|resources|object|objects exist|exists
      - objects|resources depend|depends on
      - dependency violation
      - being accessed by other users
      - violates foreign key constraint
      - resource busy
      - deletion|delete|termination|destroy|removal|purge protection|protected
      - deletion-protection|delete-protection|termination-protection|delete-protected|deletion-protected
      - protected against|from ... deletion|delete|deleting|termination|removal|deleted
      - is|are protected
      - protection ... enabled|active
      - protection mode
      - prevent destroy|deletion
      - is|are locked
      - delete|deletion|resource|management|retention|object lock|locks
      - legal|temporary|event-based hold
      - under retention
      - retention policy|period ... not expired|met|elapsed
    except:
      - not|longer|never in use
      - not|longer|never ... in-use|used|referenced|attached|associated
      - address|name|port is|already in use
      - address|name|port is already in use
      - account|user|state|database is|are locked
      - must|should|may|can not be empty
      - deletion|delete|termination protection is|was disabled|off
      - deletion|delete|termination protection disabled
      - still has|have ... finalizer|finalizers
      - has|have|contains no
      - has|have|contains ... invalid
      - referenced by|in ... not found|exist

  # Words that can have been written only during a deletion.
  refusedDelete:
    phrases:
      - failed|unable|refusing|refused to delete|destroy|uninstall|deprovision|terminate
      - failed|error|errors deleting|destroying|uninstalling|deprovisioning|terminating
      - error|errors while|when deleting|destroying|uninstalling
      - cannot|can't|couldn't delete|destroy|uninstall|drop
      - could|can not delete|destroy|uninstall|drop
      - cannot|can't|not be deleted|destroyed|dropped
      - delete|deletion|destroy|uninstall|uninstallation|deprovision failed
      - you tried to delete

  webhook:
    phrases:
      - failed calling webhook
      - failed calling admission webhook
      - conversion webhook for
      - admission webhook ... denied
      - ValidatingAdmissionPolicy ... denied

  # The workload cluster's API server does not answer.
  guestDown:
    phrases:
      - connection to the workload cluster is down
      - cluster is not reachable
      - remote connection probe failed
      - for remote cluster
      - error creating remote cluster
      - failed to create cluster accessor
      - failed to connect to workload cluster

  # The controller has to create something in a namespace that takes nothing new.
  namespaceTerminating:
    phrases:
      - unable to create new content in namespace
      - namespace ... is terminating|terminated ... create|created
      - cannot|can't create ... namespace ... terminating|terminated
      - NamespaceTerminating
  # Kubernetes refuses the controller's ServiceAccount.
  roleMissing:
    phrases: ["is forbidden: user: system:serviceaccount"]
  drainBlocked:
    phrases: [failed to drain, disruption budget|budgets]
  # The controller waits for other objects in the cluster.
  dependents:
    phrases: [has dependents, dependents are removed]
