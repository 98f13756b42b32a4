"""How Celery is set up, on both sides."""

from celery import Celery
from kombu import Exchange, Queue

from floodline.runner.broker.address import CONNECT_SECONDS, Address

PLAY = "floodline.play"
"""The one task. Its arguments are a run's id and a ticket's number."""


def queue_named(name: str) -> Queue:
    """Without an exchange, it is one list in the broker and leaves nothing behind when empty."""
    return Queue(name, Exchange(""), routing_key=name, no_declare=True)


def create_app(address: Address) -> Celery:
    app = Celery("floodline", set_as_current=False, fixups=[])
    app.conf.update(
        broker_read_url=address.celery_url,
        broker_write_url=address.celery_url,
        broker_use_ssl=address.tls,
        broker_transport_options={
            "ack_emulation": False,
            "priority_steps": [0],
            # A queue that has just been subscribed to is first read by the next poll.
            "polling_interval": 0.25,
            "socket_connect_timeout": CONNECT_SECONDS,
            "socket_timeout": 30,
            "socket_keepalive": True,
        },
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        accept_content=["json"],
        task_serializer="json",
        task_ignore_result=True,
        task_publish_retry=False,
        task_queues=[queue_named("floodline:idle")],
        task_default_queue="floodline:idle",
        # A free slot is the only limit on taking a match, so none waits behind a long one.
        worker_disable_prefetch=True,
        worker_prefetch_multiplier=0,
        worker_enable_remote_control=False,
        worker_cancel_long_running_tasks_on_connection_loss=False,
    )
    return app
