## Refusals

server-malformed = { $part ->
    [body] 请求正文
    [query] 查询参数
    [path] 路径
    [message] 消息
    [upgrade] 此路由是 WebSocket
   *[json] 请求的 JSON
}：{ $detail }
server-body-too-large = 此请求最大只能有 { $kilobytes } KB
server-wrong-name = 此服务器不叫 { $host }：管理员可以用 --public-url 或 --allow-host 允许该名称
server-cannot-listen = 无法监听 { $address }：{ $detail }
server-no-good-game = 这里没有可以打开的对局；共 { $count } 处错误，第一处在{ $cause }
server-stopping = 服务器正在关闭
server-table-busy = 棋桌太忙，请重试
server-load-failed = 服务器未能读取棋桌，请重试
server-slow-body = 请求正文未能及时送达
server-token-gone = 该操作已完成，其令牌已失效
server-share-from-afar = 只有运行服务器的那台电脑才能向网络开放
server-share-with-host = 此服务器以 --host 启动，可访问范围由它决定
server-long-qr-text = 二维码最多只能容纳 512 字节
server-no-database = 服务器无法使用数据库
server-bad-key = 幂等键应为 16 到 255 个无法猜到的字符，例如随机的 UUID
server-no-host = 请求缺少有效的 Host 头
server-other-site = 其他网站的页面不能使用此服务器
server-no-network = 这台电脑没有连接网络
server-search-failed = 搜索失败，请重试
server-too-many-searches = 你的浏览器或地址有太多搜索在排队，请稍后重试
server-disk-full = 服务器磁盘已满，无法保存；有空间后对局会自动继续
server-database-away = 服务器暂时无法使用数据库；恢复后对局会自动继续
server-lobby-off = 此服务器已关闭大厅
server-too-many-tables = 你的地址开的棋桌太多了，请稍后再试
server-too-fast = 你的地址发送得太快了，请慢一点
server-chat-too-fast = 你发言太快了，请等几秒
server-too-many-sockets = 你的地址同时打开的棋桌太多了，请关闭一些
server-too-many-analyses = 你的浏览器或地址同时进行的分析太多了，请关闭一个
server-seat-lost = 这个座位已不属于你
server-no-such-route = 没有这个路由：/api/openapi.json 列出了所有路由
server-not-bearer = 令牌应以 Authorization: Bearer TOKEN 的形式发送
server-bad-view = 视图以已走的步数来指定
server-wrong-method = 此路由不接受该方法
server-too-many-games = 一个文件最多只能包含 5,000 局，请拆分
server-empty-file = 此文件是空的
server-failed = 服务器处理失败，请重试

## With no server

device-needs-server = 与其他设备上的人对局需要 Parlour 服务器
device-storage-full = 此设备的存储空间已满，无法继续保存：请腾出空间后重试
device-storage-denied = 此浏览器不允许 Parlour 保存对局：请允许网站数据，或退出无痕浏览
device-failed = 此设备上出了问题：请重试
