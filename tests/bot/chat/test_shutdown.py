"""No task outlives a stop."""

import asyncio

from bot.chat.session import shutdown


def test_a_ctrl_c_during_the_last_answers_still_ends_every_task():
    async def stop_impatiently():
        press = asyncio.create_task(asyncio.Event().wait(), name="discord.py: on_interaction")
        asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
        try:
            await shutdown.end_other_tasks()
        except asyncio.CancelledError:
            return press.cancelled()

    assert asyncio.run(stop_impatiently())
